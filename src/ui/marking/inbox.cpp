#include "ui/marking/inbox.hpp"

#include <set>

#include "ui/classwork/assignment_file.hpp"
#include "ui/classwork/code.hpp"
#include "ui/classwork/code_symbols.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

std::vector<std::string> tags_of(const std::vector<ClassRecord>& records) {
    std::vector<std::string> tags;
    tags.reserve(records.size());
    for (const ClassRecord& record : records) tags.push_back(tag_for(record.fingerprint));
    return tags;
}

/// Plays an assignment through only once a code has come for it.
class CodeJudge {
public:
    bool fits(const ClassRecord& record, const std::string& symbols) {
        auto known = read_.find(record.fingerprint);
        if (known == read_.end()) known = read_.emplace(record.fingerprint, read_assignment(record.assignment)).first;
        return known->second && hand_in_under_tag(*known->second, symbols);
    }

private:
    std::map<std::uint64_t, Result<Assignment, std::string>> read_;
};

bool is_same_stray(const Stray& one, const Stray& other) {
    if (!one.code.symbols.empty()) return one.code.symbols == other.code.symbols;
    return one.code.typed == other.code.typed && (!one.code.typed.empty() || one.file == other.file);
}

}  // namespace

std::vector<std::string> known_tags(const App& app) { return tags_of(ClassBook(app).records()); }

// Its own comes first, so that it wins if two have one tag.
std::vector<ClassRecord> Inbox::known_classes(const App& app) const {
    std::vector<ClassRecord> classes = ClassBook(app).records();
    if (!own_) return classes;
    const auto others =
        std::ranges::stable_partition(classes, [&](const auto& one) { return is_for(one.fingerprint); });
    if (others.size() == classes.size()) classes.insert(classes.begin(), *own_);
    return classes;
}

// Files that were dropped together arrive one by one.
void Inbox::begin_batch(const App& app, bool is_file) {
    constexpr Seconds together = 1;
    if (!is_file || !last_file_at_ || app.now() - *last_file_at_ > together) {
        added_.clear();
        repeated_ = 0;
    }
    last_file_at_ = is_file ? std::optional(app.now()) : std::nullopt;
}

bool Inbox::keep(Stray stray) {
    // Where it first stood, it is likelier to have its sender's name beside it than where a reply quotes it.
    const bool is_known = !stray.code.typed.empty() && std::ranges::any_of(strays_, [&](const Stray& other) {
        return other.why == stray.why && is_same_stray(stray, other);
    });
    if (is_known) return true;
    forget(stray);
    if (strays_.size() < most_codes_at_once) strays_.push_back(std::move(stray));
    return true;
}

void Inbox::forget(const Stray& stray) {
    std::erase_if(strays_, [gone = stray](const Stray& other) { return is_same_stray(gone, other); });
}

bool Inbox::take(App& app, std::string_view text, const std::string& file) {
    using Why = Stray::Why;
    begin_batch(app, !file.empty());
    std::erase_if(strays_, [&](const Stray& stray) { return stray.code.typed.empty() && stray.file.empty(); });
    if (text.size() > max_record_bytes) return keep({.why = Why::too_long, .file = file});
    std::vector<ClassRecord> classes = known_classes(app);
    const std::vector<std::string> tags = tags_of(classes);
    const std::vector<FoundCode> found = find_codes(text, tags, most_codes_at_once + 1);
    if (found.empty()) return keep({.why = Why::no_code, .file = file});
    if (found.size() > most_codes_at_once) return keep({.why = Why::too_many, .file = file});

    CodeJudge judge;
    std::map<std::uint64_t, const ClassRecord*> grown;
    bool has_strays = false;
    std::set<std::string_view> met;
    for (const FoundCode& code : found) {
        if (!code.symbols.empty() && !met.insert(code.symbols).second) continue;  // as replies quote it
        const auto has_tag = [&](const ClassRecord& one) { return code.symbols.starts_with(tag_for(one.fingerprint)); };
        const auto home = std::ranges::find_if(
            classes, [&](const ClassRecord& one) { return has_tag(one) && judge.fits(one, code.symbols); });
        if (home == classes.end()) {
            const bool is_mistyped = code.symbols.empty() || std::ranges::any_of(classes, has_tag);
            has_strays = keep({is_mistyped                        ? Why::mistyped
                               : is_of_later_format(code.symbols) ? Why::later_format
                                                                  : Why::unknown_class,
                               code, file});
        } else if (own_ && !is_for(home->fingerprint)) {
            has_strays = keep({Why::other_class, code, file, home->fingerprint});
        } else if (std::ranges::count(home->codes, code.symbols) > 0) {
            ++repeated_;
        } else if (home->codes.size() >= most_hand_ins) {
            has_strays = keep({Why::class_is_full, code, file});
        } else {
            home->codes.push_back(code.symbols);
            ++added_[home->fingerprint];
            grown[home->fingerprint] = &*home;
            forget({.code = code});
        }
    }
    for (const auto& [fingerprint, record] : grown) store_class(app, *record);
    return has_strays;
}

std::string Inbox::receipt() const {
    int added = 0;
    for (const auto& [fingerprint, count] : added_) added += count;
    return as_sentences(
        {added > 0 ? say_count("{count} new hand-in.", "{count} new hand-ins.", added) : "",
         repeated_ > 0 ? say_count("{count} code was here already.", "{count} codes were here already.", repeated_)
                       : ""});
}

std::vector<StrayPile> Inbox::piles() const {
    const auto is_foreign = [](const Stray& stray) {
        return stray.why == Stray::Why::other_class || stray.why == Stray::Why::unknown_class;
    };
    std::vector<StrayPile> all;
    for (const Stray& stray : strays_) {
        const auto is_alike = [&](const StrayPile& pile) {
            return is_foreign(pile[0]) && stray.code.symbols.starts_with(pile[0].code.symbols.substr(0, code_group));
        };
        const auto pile = is_foreign(stray) ? std::ranges::find_if(all, is_alike) : all.end();
        (pile != all.end() ? *pile : all.emplace_back()).push_back(stray);
    }
    return all;
}

std::string Inbox::hand_over(std::uint64_t fingerprint) {
    const std::string tag = tag_for(fingerprint);
    const auto is_for_it = [&](const Stray& stray) { return stray.code.symbols.starts_with(tag); };
    std::string text;
    for (const Stray& stray : strays_)
        if (is_for_it(stray)) text += in_groups(stray.code.symbols) + "\n\n";
    std::erase_if(strays_, is_for_it);
    return text;
}

}  // namespace bastide::ui
