// The one way to open a game from a file, whichever program wrote it. docs/importing.md describes the formats.
#pragma once

#include "bastide/game.hpp"
#include "import/trouble.hpp"

namespace bastide::foreign {

/// A saved page has the site's scripts and texts round its log. The log itself has the limit of a record.
inline constexpr std::size_t max_page_bytes = 8 * max_record_bytes;

struct Opened {
    Game game;
    Origin origin = Origin::bastide;
};

/// A record of ours, a JCloisterZone save, a Board Game Arena log or a page that holds one, as its contents say.
Result<Opened, Trouble> read_any_game(std::string_view text);

/// The largest that a file of a game may be, if it begins so.
std::size_t most_bytes_for(std::string_view start);

}  // namespace bastide::foreign
