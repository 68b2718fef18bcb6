#include "ui/worksheet/paper_size.hpp"

#include "rules/spelling.hpp"
#include "ui/kit/theme.hpp"

namespace bastide::ui {

PaperSize paper_called(std::string_view word) {
    return spelling::read<PaperSize>(paper_words, word).value_or(PaperSize::a4);
}

PaperSize paper_usual_in(std::string_view locale) {
    constexpr std::array letter_lands{"US", "CA", "MX", "PH", "CL", "CO", "VE",
                                      "CR", "GT", "PA", "PR", "SV", "NI", "BZ"};
    locale = locale.substr(0, locale.find_first_of(".@"));
    const std::size_t joint = locale.find_last_of("_-");
    const bool is_letter =
        joint != std::string_view::npos && std::ranges::count(letter_lands, locale.substr(joint + 1)) > 0;
    return is_letter ? PaperSize::letter : PaperSize::a4;
}

Size size_of(PaperSize paper) { return paper == PaperSize::letter ? Size{816, 1056} : a4_page; }

}  // namespace bastide::ui
