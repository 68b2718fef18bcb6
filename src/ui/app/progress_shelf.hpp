// The progress that is stored, by the name that it was made under. `Learner` says which of it is one person's.
#pragma once

#include "record/progress.hpp"
#include "ui/app/app.hpp"

namespace bastide::ui {

class ProgressShelf {
public:
    using Shared = std::shared_ptr<const Progress>;

    const std::vector<Shared>& all() const { return all_; }
    /// What the shell has on disk, which another copy of the program may have added to.
    void take(std::vector<Shared> stored) { all_ = std::move(stored); }
    /// Joins it to what is under its name, here and on disk.
    void add(App& app, const Progress& gain);
    void erase(App& app, const std::string& name);

    /// All of these as one, which is worked out once for as long as they stay the same.
    Shared joined(const std::vector<Shared>& parts) const;

    /// Who is learning in this window, once that is settled: another window may choose somebody else.
    std::optional<std::string> learner;

private:
    std::vector<Shared> all_;
    mutable std::vector<Shared> last_parts_;
    mutable Shared last_joined_;
};

}  // namespace bastide::ui
