#include "ui/words/catalogue.hpp"

#include <map>
#include <span>

namespace bastide::ui {
namespace {

struct Message {
    const char* context;
    const char* english;
    std::array<const char*, 6> forms;  ///< No language has more.
};

namespace german_catalogue {
#include "de.inc"
}
namespace french_catalogue {
#include "fr.inc"
}

class Catalogue {
public:
    using PluralRule = std::size_t (*)(long long count);

    Catalogue(std::span<const Message> messages, PluralRule rule) : rule_(rule) {
        for (const Message& message : messages) messages_.try_emplace({message.english, message.context}, &message);
    }

    const char* find(std::string_view context, std::string_view english, std::optional<long long> count = {}) const {
        const auto found = messages_.find({english, context});
        return found == messages_.end() ? nullptr : found->second->forms.at(count ? rule_(*count) : 0);
    }

private:
    PluralRule rule_;
    std::map<std::pair<std::string_view, std::string_view>, const Message*> messages_;
};

const Catalogue* catalogue_of(Language language) {
    switch (language) {
        case Language::english: break;
        case Language::german: {
            static const Catalogue german(german_catalogue::messages, german_catalogue::plural_form);
            return &german;
        }
        case Language::french: {
            static const Catalogue french(french_catalogue::messages, french_catalogue::plural_form);
            return &french;
        }
    }
    return nullptr;
}

}  // namespace

const char* translation_of(Language language, const char* context, const char* text) {
    const Catalogue* catalogue = catalogue_of(language);
    return catalogue == nullptr ? nullptr : catalogue->find(context == nullptr ? "" : context, text);
}

const char* plural_translation_of(Language language, const char* singular, long long count) {
    const Catalogue* catalogue = catalogue_of(language);
    return catalogue == nullptr ? nullptr : catalogue->find("", singular, count);
}

}  // namespace bastide::ui
