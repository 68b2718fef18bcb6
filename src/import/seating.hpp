// Another program's players, made fit for a record.
#pragma once

#include <span>

#include "bastide/record.hpp"

namespace bastide::foreign {

struct Guest {
    std::string name;              ///< Any text.
    std::optional<Colour> colour;  ///< If it is one of ours.
};

/// Each gets a colour and a name that no other has. There must be no more than `max_players`.
std::vector<Player> seated(std::span<const Guest> guests);

/// Plain, and within `most` code points.
std::string tidied(std::string_view text, std::size_t most);

}  // namespace bastide::foreign
