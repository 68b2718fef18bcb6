#include "ui/words/catalogue.hpp"

#include <boost/locale/gnu_gettext.hpp>
#include <locale>
#include <vector>

#include "bastide/vocabulary.hpp"

namespace bastide::ui {
namespace {

// The C library's gettext translates nothing until the system has generated a locale. Boost's needs none.
using Catalogue = boost::locale::message_format<char>;
constexpr int only_domain = 0;

constexpr unsigned char german_messages[]{
#include "de.inc"
};
constexpr unsigned char french_messages[]{
#include "fr.inc"
};

// A facet lives as long as a locale that holds it.
template <std::size_t Size>
std::locale holder_of(Language language, const unsigned char (&messages)[Size]) {
    boost::locale::gnu_gettext::messages_info source;
    source.language = code_of(language);
    source.encoding = "UTF-8";
    source.domains.emplace_back("bastide");
    source.paths.emplace_back();
    source.callback = [&](const std::string& /*file*/, const std::string& /*encoding*/) {
        return std::vector<char>(std::begin(messages), std::end(messages));
    };
    return {std::locale::classic(), boost::locale::gnu_gettext::create_messages_facet<char>(source)};
}

const Catalogue* catalogue_of(Language language) {
    if (language == Language::english) return nullptr;
    static const std::array holders{holder_of(Language::german, german_messages),
                                    holder_of(Language::french, french_messages)};
    return &std::use_facet<Catalogue>(holders.at(index(language) - 1));
}

}  // namespace

const char* translation_of(Language language, const char* context, const char* text) {
    const Catalogue* catalogue = catalogue_of(language);
    // The translation of "" is the catalogue's header.
    return catalogue == nullptr || *text == '\0' ? nullptr : catalogue->get(only_domain, context, text);
}

const char* plural_translation_of(Language language, const char* singular, int count) {
    const Catalogue* catalogue = catalogue_of(language);
    return catalogue == nullptr ? nullptr : catalogue->get(only_domain, nullptr, singular, count);
}

}  // namespace bastide::ui
