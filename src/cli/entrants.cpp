#include "cli/entrants.hpp"

#include "cli/files.hpp"
#include "cli/flags.hpp"
#include "cli/terminal.hpp"
#include "record/text.hpp"
#include "ui/words/say.hpp"

namespace bastide::cli {
namespace {

constexpr const char* players_flag = "--players";
constexpr std::string_view weights_name = "weights";
constexpr int greatest_weight = 1000;

// A row is its numbers, as C++ writes floats, and then its name as a comment. Says whether the line held one.
bool read_row(const std::string& path, std::size_t number, std::string_view line, std::span<const ai::WeightRow> rows) {
    const std::size_t comment = std::min(line.find("//"), line.size());
    std::string numbers(trimmed(folded(line.substr(0, comment))));
    if (numbers.empty()) return false;
    std::erase_if(numbers, [](char letter) { return letter == 'f' || letter == 'F'; });
    if (numbers.ends_with(',')) numbers.pop_back();
    const std::string name(trimmed(folded(line.substr(std::min(comment + 2, line.size())))));
    const auto row = std::ranges::find(rows, name, &ai::WeightRow::name);
    if (row == rows.end())
        throw CommandFailed(
            path, ui::say("line {number} does not end in // and the name of a row of weights", {{"number", number}}));
    const auto fault = [&] {
        return CommandFailed(path,
                             ui::say("line {number} needs {size} numbers from {least} to {most}, with commas between",
                                     {{"number", number},
                                      {"size", row->weights.size()},
                                      {"least", -greatest_weight},
                                      {"most", greatest_weight}}));
    };
    const std::vector<std::string> words = comma_list(numbers);
    if (words.size() != row->weights.size()) throw fault();
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::optional<float> weight = decimal_in(words[at], -greatest_weight, greatest_weight);
        if (!weight) throw fault();
        row->weights[at] = *weight;
    }
    return true;
}

// Rows that are left out stay as they are.
void read_weights(const std::string& path, ai::Weights& weights) {
    const std::vector<ai::WeightRow> rows = ai::rows_of(weights);
    std::string text = load_file(path).text;
    for (std::size_t at = 0; at < text.size(); ++at)
        if (text[at] == '\r' && text[at + 1] != '\n') text[at] = '\n';  // or a comment would swallow the next row
    bool has_row = false;
    std::size_t number = 0;
    for (const std::string& line : lines_in(text)) has_row |= read_row(path, ++number, line, rows);
    if (!has_row) throw CommandFailed(path, ui::say("the file holds no row of weights"));
}

void change_tuning(ai::Tuning& tuning, std::string_view change, std::list<ai::Weights>& weights) {
    std::vector<std::string_view> names;
    for (const ai::Constant& constant : ai::tuning_constants()) names.push_back(constant.name);
    names.push_back(weights_name);
    const std::size_t equals = std::min(change.find('='), change.size());
    const std::size_t named = one_of(names, players_flag, change.substr(0, equals));
    const std::string value(change.substr(std::min(equals + 1, change.size())));
    if (names[named] == weights_name) {
        read_weights(value, weights.emplace_back(*tuning.weights));
        tuning.weights = &weights.back();
        return;
    }
    const ai::Constant& constant = ai::tuning_constants()[named];
    tuning.*constant.member = decimal_number(players_flag, value, constant.least, constant.most);
}

ai::Entrant read_entrant(std::string_view text, std::list<ai::Weights>& weights) {
    std::size_t end = std::min(text.find(':'), text.size());
    ai::Entrant entrant(static_cast<ai::Contender>(one_of(ai::contender_names, players_flag, text.substr(0, end))));
    if (end < text.size() && !ai::level_of(entrant.contender))
        throw CLI::ValidationError(players_flag,
                                   ui::say("\"{word}\" has nothing to set", {{"word", text.substr(0, end)}}));
    entrant.changes = text.substr(end);
    while (end < text.size()) {
        const std::size_t start = end + 1;
        // A path comes last, since it may hold a colon.
        end = text.substr(start).starts_with(weights_name) ? text.size() : std::min(text.find(':', start), text.size());
        change_tuning(entrant.tuning, text.substr(start, end - start), weights);
    }
    return entrant;
}

}  // namespace

std::vector<ai::Entrant> read_entrants(const std::string& list, std::list<ai::Weights>& weights) {
    std::vector<ai::Entrant> entrants;
    for (const std::string& text : comma_list(list)) entrants.push_back(read_entrant(text, weights));
    return entrants;
}

}  // namespace bastide::cli
