// Text that is safe to draw, and a font for PNG files.
#include <algorithm>
#include <array>

#include "io/drawing_sheet.hpp"
#include "io/text.hpp"

namespace tileway::io::art {
namespace {

/// From space to tilde. Spaces part a glyph's strokes, and each two digits are a point: x from 0 to 4, and y
/// from 0 at the top of a capital through 6 at the baseline.
// clang-format off
constexpr std::array<std::string_view, 95> glyphs = {
    "", "2024 26", "1011 3031", "1016 3036 0242 0444", "4111021333443505 2026",
    "0640 0010110100 3545463635", "46121120313204051626 2644", "2022", "30212537", "10212517",
    "2125 0244 0442", "2125 0343", "252617", "0343", "26", "0640", "103041453616050110 1432", "112026 1636",
    "01103041420646", "01103041423323 334445361605", "36300444", "400002324345361605",
    "30100105163645443303", "004016", "13020110304142331304051636454433", "16364541301001021343", "22 26",
    "22 252617", "410345", "0242 0444", "014305", "01103041422324 26", "4424224244 423010010516 1646",
    "062046 1434", "00304142330333444536 360600", "4130100105163645", "00304145360600", "40000646 0333",
    "400006 0333", "41301001051636454323", "0006 4046 0343", "1030 2026 1636", "204045361605",
    "0006 400346", "000646", "0600234046", "06004640", "103041453616050110", "06003041423303",
    "103041453616050110 2447", "06003041423303 2346", "413010010213334445361605", "0040 2026",
    "000516364540", "002640", "0016233640", "0046 4006", "002340 2326", "00400646", "30101737", "0046",
    "10303717", "022042", "0747", "1021", "12324346 4414051636 3645", "00063645433202", "421203051646",
    "40461605031242", "04444332120305 051646", "40302126 0242", "421203041545 42473818", "0006 02324346",
    "122226 1636 20", "2232372818 30", "0006 420446", "1020253646", "0602324346 2226", "0602324346",
    "123243453616050312", "08023243453606", "48421203051646", "1216 132242", "4212031434453606",
    "10152646 0242", "0205164642", "022642", "0216243642", "0246 4206", "0226 421808", "02420646",
    "30212213242637", "2027", "10212233242617", "03123443"};
// clang-format on
constexpr std::string_view missing_glyph = "0141460601";

constexpr std::size_t most_letters = 80;

/// Leaves out control characters, surrogates and all else that XML forbids.
bool is_printable(std::string_view letter) {
  const auto between = [letter](std::string_view first, std::string_view last) {
    return letter >= first && letter <= last;
  };
  return detail::as_text(letter, "") &&
         (between(" ", "~") || between("\xC2\xA0", "\xDF\xBF") || between("\xE0\xA0\x80", "\xED\x9F\xBF") ||
          between("\xEE\x80\x80", "\xEF\xBF\xBD") || between("\xF0\x90\x80\x80", "\xF4\x8F\xBF\xBF"));
}

}  // namespace

Text::Text(Xy at, double height, std::string_view text) : left(at), size(height) {
  while (!text.empty() && letters.size() < most_letters) {
    const std::string_view letter = text.substr(0, detail::code_point_size(text.front()));
    letters.emplace_back(is_printable(letter) ? letter : "?");
    text.remove_prefix(letters.back().size());
  }
  if (!text.empty()) std::fill(letters.end() - 3, letters.end(), ".");
}

Lines strokes_of(const Text& text) {
  Lines strokes{ink, text.size / 10, {}};
  Xy origin = text.left;
  for (const std::string& letter : text.letters) {
    const auto number = static_cast<std::size_t>(static_cast<unsigned char>(letter[0]) - ' ');
    strokes.lines.emplace_back();
    for (std::string_view rest = number < glyphs.size() ? glyphs[number] : missing_glyph; !rest.empty();
         rest.remove_prefix(2)) {
      if (rest.front() == ' ') {
        strokes.lines.emplace_back();
        rest.remove_prefix(1);
      }
      strokes.lines.back().push_back(origin +
                                     (Xy{0.095 * (rest[0] - '0' + 1), 0.118 * (rest[1] - '3')} * text.size));
    }
    origin.x += Text::advance * text.size;
  }
  return strokes;
}

}  // namespace tileway::io::art
