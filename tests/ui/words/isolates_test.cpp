#include <catch2/catch.hpp>

#include "record/text.hpp"
#include "ui/words/isolates.hpp"
#include "ui/words/language.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui::test {

TEST_CASE("Each right-to-left name in a sentence is isolated, and plain text has no marks", "[isolates]") {
    const std::string names = listed({name_of(Player{"שרה"}), name_of(Player{"לוי"}), name_of(Player{"Ben"})});
    CHECK(names == isolated("שרה") + ", " + isolated("לוי") + " and Ben");
    CHECK(plain_text(names) == "שרה, לוי and Ben");
    CHECK(say("{name} {number}", {{"name", "שלום"}, {"number", 12}}) == isolated("שלום") + " 12");
}

TEST_CASE("French elides before an isolated name", "[isolates]") {
    const Speaking speaking(Language::french);
    CHECK_THAT(plain_text(say("{names}’s city", {{"names", name_of(Player{"Ada שרה"})}})),
               Catch::EndsWith(" d’Ada שרה"));
}

}  // namespace bastide::ui::test
