# shellcheck shell=bash
# The survey of every feature through every interface. bench/survey/survey.py drives it.

# bench_survey [ARGS]: --help lists them.
bench_survey() {
  install_packages python3
  python3 -B bench/survey/survey.py "$@"
}

# survey_build INTERFACE...
survey_build() {
  local through
  build release survey
  for through in "$@"; do
    case $through in
      python) (build_python) ;;
      csharp) (use_dotnet && msbuild build bench/csharp -p:RunAnalyzers=false) ;;
      js) (build_js_programs) ;;
      command) build release tileway_cli survey_textbook ;;
    esac
  done
}

# survey_runner INTERFACE
# shellcheck disable=SC2154 # each language's file sets its variables
survey_runner() {
  case $1 in
    cpp | c) exec build/release/bin/survey "$1" ;;
    python) PYTHONPATH=build/release/python exec "$python_bin/python" bench/survey/runner.py ;;
    csharp)
      use_dotnet
      # Without tiers, a method is optimised at its first call.
      DOTNET_TieredCompilation=0 LD_LIBRARY_PATH=$PWD/build/release/lib exec dotnet exec \
        --runtimeconfig bindings/csharp/runtimeconfig.json "$csharp_out/bin/Tileway.Bench/release/Tileway.Bench.dll" survey
      ;;
    js)
      use_js
      exec node --no-liftoff bindings/js/build/bench/survey.js # likewise
      ;;
  esac
}
