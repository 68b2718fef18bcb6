#include "import/any_game.hpp"

#include "import/bga_log.hpp"
#include "import/jcz_save.hpp"
#include "import/saved_page.hpp"

namespace bastide::foreign {
namespace {

using Outcome = Result<Opened, Trouble>;

Origin origin_of(const nlohmann::json& document) {
    if (member_of(document, "format") != nullptr) return Origin::bastide;
    if (is_jcz_save(document)) return Origin::jcloisterzone;
    return packets_in(document) != nullptr ? Origin::board_game_arena : Origin::bastide;
}

Outcome read_foreign(Origin origin, const nlohmann::json& document, std::string_view text) {
    const Offsets offsets = offsets_in(document, text);
    try {
        return Opened{origin == Origin::jcloisterzone ? read_jcz_save(Entry(document, "", offsets))
                                                      : read_bga_log(Entry(*packets_in(document), "data", offsets)),
                      origin};
    } catch (const Unreadable& unreadable) {
        return Trouble{.error = unreadable.error, .origin = origin};
    } catch (Stopped& stopped) {
        stopped.trouble.origin = origin;
        return std::move(stopped.trouble);
    }
}

Outcome read_page(std::string_view page, std::string_view log) {
    constexpr Origin site = Origin::board_game_arena;
    const auto document = read_json(log);
    if (!document) {
        Trouble trouble{.error = document.error(), .origin = site};
        if (trouble.error.line > 0) trouble.error.line += line_at(page, log.data() - page.data()) - 1;
        return trouble;
    }
    if (packets_in(*document) == nullptr) return Trouble{.hindrance = Hindrance::no_game_in_log, .origin = site};
    return read_foreign(site, *document, log);
}

}  // namespace

std::size_t most_bytes_for(std::string_view start) {
    return trimmed(without_byte_order_mark(start)).starts_with('<') ? max_page_bytes : max_record_bytes;
}

Outcome read_any_game(std::string_view text) {
    const std::size_t most = most_bytes_for(text);
    const bool is_page = most == max_page_bytes;
    if (text.size() > most) return Trouble{is_page ? Hindrance::page_too_large : Hindrance::fault, {Fault::too_large}};

    const std::string decoded = without_byte_order_mark(text);
    if (const auto document = read_json(decoded)) {
        if (const Origin origin = origin_of(*document); origin != Origin::bastide)
            return read_foreign(origin, *document, decoded);
    } else if (const auto log = log_in_page(decoded)) {
        return read_page(decoded, *log);
    } else if (is_page) {
        return Trouble{Hindrance::page_without_log};
    }
    auto game = read_game(text);
    if (!game) return Trouble{.error = game.error()};
    return Opened{std::move(*game)};
}

}  // namespace bastide::foreign
