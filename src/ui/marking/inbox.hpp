// Sorting the codes that come in: each goes to its class, or is kept here with the reason why not.
#pragma once

#include <map>

#include "ui/classwork/code_search.hpp"
#include "ui/marking/class_book.hpp"

namespace bastide::ui {

inline constexpr std::size_t most_codes_at_once = 1000;

/// What came in and joined no table.
struct Stray {
    enum class Why : std::uint8_t {
        mistyped,
        other_class,    ///< Its assignment is known here.
        unknown_class,  ///< It is not.
        later_format,
        class_is_full,
        no_code,  ///< These three are about a whole file or paste.
        too_long,
        too_many,
    };
    Why why{};
    FoundCode code;
    std::string file;  ///< Empty for a paste.
    std::optional<std::uint64_t> fingerprint;
};

/// Codes for one other assignment, which have one remedy; any other stray is by itself.
using StrayPile = std::vector<Stray>;

class Inbox {
public:
    /// With a class of its own, it takes codes only for that. With none, it sends each to its class.
    explicit Inbox(std::optional<ClassRecord> own = std::nullopt) : own_(std::move(own)) {}

    /// Says whether it left any new stray.
    bool take(App& app, std::string_view text, const std::string& file = {});
    /// Of the last text, or of files that came together: "28 new hand-ins. 2 were here already."
    std::string receipt() const;
    bool has_receipt() const { return !added_.empty() || repeated_ > 0; }
    /// The same, by class.
    const std::map<std::uint64_t, int>& added() const { return added_; }

    bool is_for(std::uint64_t fingerprint) const { return own_ && own_->fingerprint == fingerprint; }
    bool is_titled(std::string_view title) const { return own_ && own_->title == title; }
    const std::vector<Stray>& strays() const { return strays_; }
    std::vector<StrayPile> piles() const;
    void forget(const Stray& stray);
    /// Gives up those that are for an assignment, as text for another inbox.
    std::string hand_over(std::uint64_t fingerprint);

private:
    std::vector<ClassRecord> known_classes(const App& app) const;
    void begin_batch(const App& app, bool is_file);
    bool keep(Stray stray);

    std::optional<ClassRecord> own_;
    std::vector<Stray> strays_;
    std::map<std::uint64_t, int> added_;
    int repeated_ = 0;
    std::optional<Seconds> last_file_at_;
};

/// Those of the assignments on the shelf.
std::vector<std::string> known_tags(const App& app);

}  // namespace bastide::ui
