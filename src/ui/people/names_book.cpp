#include "ui/people/names_book.hpp"

#include "record/text.hpp"

namespace bastide::ui {
namespace {

constexpr std::string_view book_prefix = "person.";
/// Begins a stored name, or one like "007" would come back as a number.
constexpr std::string_view name_mark = "as ";

Preference<std::string> name_entry(std::string_view name) {
    return {std::string(book_prefix) + "name." + person_key(name), ""};
}

Preference<bool> removal_entry(std::string_view name) {
    return {std::string(book_prefix) + "removed." + person_key(name), false};
}

}  // namespace

std::string person_key(std::string_view name) {
    std::string key = folded(plain_text(name));
    std::erase(key, ' ');
    return folded(key);
}

std::optional<std::string> given_name(const App& app, std::string_view name) {
    const std::string stored = app.get(name_entry(name));
    if (!stored.starts_with(name_mark)) return std::nullopt;
    const std::string plain = plain_text(std::string_view(stored).substr(name_mark.size()));
    const std::string_view given = trimmed(cut_to(plain, max_name_length));
    return given.empty() ? std::nullopt : std::optional(std::string(given));
}

// Names from two backups may lead round in a circle.
std::string present_name(const App& app, std::string_view name) {
    constexpr int most_steps = 8;
    std::string present(name);
    for (int step = 0; step < most_steps; ++step) {
        std::optional<std::string> given = given_name(app, present);
        if (!given || *given == present) break;
        present = std::move(*given);
    }
    return present;
}

Game with_present_names(const App& app, Game game) {
    for (std::size_t number = 0; number < game.players().size(); ++number) {
        Player player = game.players()[number];
        if (!player.computer) player.name = present_name(app, player.name);
        game.set_player(seat(number), player);
    }
    return game;
}

void give_name(App& app, std::string_view name, const std::optional<std::string>& given) {
    if (given != given_name(app, name)) app.set(name_entry(name), given ? std::string(name_mark) + *given : "");
}

bool is_removed(const App& app, std::string_view name) { return app.get(removal_entry(name)); }

void set_removed(App& app, std::string_view name, bool removed) {
    if (removed != is_removed(app, name)) app.set(removal_entry(name), removed);
}

PreferenceValues names_book(const App& app) {
    PreferenceValues book;
    for (auto entry = app.preferences().lower_bound(book_prefix);
         entry != app.preferences().end() && entry->first.starts_with(book_prefix); ++entry)
        book.insert(*entry);
    return book;
}

}  // namespace bastide::ui
