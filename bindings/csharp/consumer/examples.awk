# Turns the ```csharp blocks of a page into Examples.Run(), and writes its ```output blocks to `expected`.
BEGIN { print "using Tileway;\nstatic class Examples { public static void Run() {" }
/^```csharp$/ { block = "code"; printf "{\n#line %d \"%s\"\n", NR + 1, FILENAME; next }
/^```output$/ { block = "output"; next }
/^```$/ { if (block == "code") print "}"; block = "" }
block == "code" { print ($0 == "using Tileway;" ? "" : $0) }
block == "output" { print > expected }
END { print "} }" }
