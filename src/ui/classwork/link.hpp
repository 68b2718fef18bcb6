// An address that holds a whole file. docs/formats.md describes it.
#pragma once

#include "ui/input.hpp"

namespace bastide::ui {

/// For zlib: the text that an assignment in one language is likeliest to repeat, which is the ready lessons and the
/// editor's sentences. Links that are out there need them, so none may ever change; more may be added.
struct LinkDictionary {
    std::string_view file;
    std::string_view text;
};
std::vector<LinkDictionary> link_dictionaries();

/// Letters make the shorter link, and digits the coarser QR code.
enum class LinkScript : std::uint8_t { letters, digits };

/// `address` is that of the browser version, with no ? or #.
std::string link_to(std::string_view address, std::string_view text, LinkScript script = LinkScript::letters);

/// Whether it begins with a link, whole or not.
bool is_link(const FileText& file);
/// The file in a link, or why there is none. Spaces and line breaks in the link do no harm, nor does what follows it.
FileText file_in_link(const FileText& link);

/// The address of the browser version, from what a person types or pastes. None if that can't be one on the web.
std::optional<std::string> web_address_in(std::string_view typed);

}  // namespace bastide::ui
