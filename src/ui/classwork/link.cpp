#include "ui/classwork/link.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include "record/text.hpp"
#include "ui/app/app.hpp"
#include "ui/app/screens.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr std::string_view link_start = "#open=";
constexpr std::string_view link_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// How many digits stand for 0 to 7 bytes.
constexpr std::array<std::size_t, 8> digits_for_bytes{0, 3, 5, 8, 10, 13, 15, 17};

using LinkBytes = std::vector<Bytef>;

LinkBytes link_bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

void connect_stream(z_stream& stream, LinkBytes& from, LinkBytes& to) {
    stream.next_in = from.data();
    stream.avail_in = static_cast<uInt>(from.size());
    stream.next_out = to.data();
    stream.avail_out = static_cast<uInt>(to.size());
}

LinkBytes deflated_with(const LinkBytes& dictionary, std::string_view text) {
    z_stream stream{};
    deflateInit(&stream, Z_BEST_COMPRESSION);
    deflateSetDictionary(&stream, dictionary.data(), static_cast<uInt>(dictionary.size()));
    LinkBytes plain = link_bytes_of(text), packed(deflateBound(&stream, static_cast<uLong>(text.size())));
    connect_stream(stream, plain, packed);
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

LinkBytes deflated(std::string_view text) {
    LinkBytes shortest;
    for (const LinkDictionary& dictionary : link_dictionaries())
        if (LinkBytes packed = deflated_with(link_bytes_of(dictionary.text), text);
            shortest.empty() || packed.size() < shortest.size())
            shortest = std::move(packed);
    return shortest;
}

// A short link may unpack to gigabytes, so it stops where any reader would refuse the file.
FileText inflated(const std::string& name, LinkBytes packed) {
    z_stream stream{};
    inflateInit(&stream);
    LinkBytes plain(max_record_bytes + 1);
    connect_stream(stream, packed, plain);
    int outcome = inflate(&stream, Z_FINISH);
    // The stream has its dictionary's checksum, and refuses any other.
    for (const LinkDictionary& known : link_dictionaries()) {
        if (outcome != Z_NEED_DICT) break;
        const LinkBytes dictionary = link_bytes_of(known.text);
        if (inflateSetDictionary(&stream, dictionary.data(), static_cast<uInt>(dictionary.size())) == Z_OK)
            outcome = inflate(&stream, Z_FINISH);
    }
    plain.resize(plain.size() - stream.avail_out);
    inflateEnd(&stream);
    if (outcome == Z_STREAM_END || plain.size() > max_record_bytes) return {name, {plain.begin(), plain.end()}};
    return {name, "",
            say("It is cut short or damaged, as can happen in a mail or a chat. Copy all of it into the address bar, "
                "or ask for it as a file.")};
}

std::string in_link_letters(const LinkBytes& bytes) {
    std::string letters;
    unsigned bits = 0, count = 0;
    for (const Bytef byte : bytes)
        for (bits = bits << 8 | byte, count += 8; count >= 6; count -= 6)
            letters += link_letters[bits >> (count - 6) & 63];
    if (count > 0) letters += link_letters[bits << (6 - count) & 63];
    // A mail program would take a last sign for punctuation, and leave it out of the link.
    return letters.ends_with('-') || letters.ends_with('_') ? letters + 'A' : letters;
}

LinkBytes from_link_letters(std::string_view letters) {
    LinkBytes bytes;
    unsigned bits = 0, count = 0;
    for (const char letter : letters) {
        bits = bits << 6 | static_cast<unsigned>(link_letters.find(letter));
        count += 6;
        if (count < 8) continue;
        count -= 8;
        bytes.push_back(static_cast<Bytef>(bits >> count));
    }
    return bytes;
}

std::string in_link_digits(const LinkBytes& bytes) {
    std::string digits;
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t count = std::min(digits_for_bytes.size() - 1, bytes.size() - at);
        std::uint64_t number = 0;
        for (const std::size_t end = at + count; at < end; ++at) number = number << 8 | bytes[at];
        digits += fmt::format("{:0{}}", number, digits_for_bytes[count]);
    }
    return digits;
}

LinkBytes from_link_digits(std::string_view digits) {
    LinkBytes bytes;
    digits = digits.substr(0, digits.find_first_not_of("0123456789"));
    for (std::size_t count = digits_for_bytes.size() - 1; count > 0; --count)
        for (const std::size_t size = digits_for_bytes[count]; digits.size() >= size; digits.remove_prefix(size)) {
            const std::uint64_t number = read_integer<std::uint64_t>(digits.substr(0, size)).value_or(0);
            for (std::size_t left = count; left-- > 0;) bytes.push_back(static_cast<Bytef>(number >> 8 * left));
        }
    return bytes;
}

std::string percent_decoded(std::string_view text) {
    std::string plain;
    for (; !text.empty(); text.remove_prefix(1)) {
        unsigned char code = 0;
        const bool is_escape = text.front() == '%' && text.size() > 2 &&
                               std::from_chars(&text[1], &text[2] + 1, code, 16).ptr == &text[2] + 1;
        plain += is_escape ? static_cast<char>(code) : text.front();
        if (is_escape) text.remove_prefix(2);
    }
    return plain;
}

bool is_host_name(std::string_view host) {
    const auto suits = [](char letter) {
        return link_letters.find(letter) != std::string_view::npos ||
               std::string_view(".:[]").find(letter) != std::string_view::npos || (letter & 0x80) != 0;
    };
    return !host.empty() && host.front() != '.' && host.front() != ':' && !host.ends_with(':') &&
           std::ranges::all_of(host, suits);
}

std::string percent_encoded(std::string_view path) {
    std::string encoded;
    for (const char letter : path) {
        const auto code = static_cast<unsigned char>(letter);
        encoded += code <= ' ' || code > '~' ? fmt::format("%{:02X}", code) : std::string(1, letter);
    }
    return encoded;
}

}  // namespace

std::vector<LinkDictionary> link_dictionaries() {
    return {
#include "link_dictionaries.inc"
    };
}

std::string link_to(std::string_view address, std::string_view text, LinkScript script) {
    const LinkBytes packed = deflated(text);
    return fmt::format("{}{}{}", address, link_start,
                       script == LinkScript::letters ? in_link_letters(packed) : in_link_digits(packed));
}

bool is_link(const FileText& file) {
    constexpr std::size_t longest_address = 2000;
    const std::string_view start = trimmed(file.text).substr(0, longest_address);
    return percent_decoded(start.substr(0, start.find_first_of(" \r\n{"))).find(link_start) != std::string::npos;
}

FileText file_in_link(const FileText& link) {
    std::string packed = percent_decoded(link.text);
    packed.erase(0, std::min(packed.size(), packed.find(link_start) + link_start.size()));
    std::erase_if(packed, [](char letter) { return link_letters.find(letter) == std::string_view::npos; });
    // In letters, what zlib makes never begins with a digit.
    const bool is_digits = read_integer<int>(packed.substr(0, 1)).has_value();
    return inflated(link.name, is_digits ? from_link_digits(packed) : from_link_letters(packed));
}

std::optional<std::string> web_address_in(std::string_view typed) {
    const std::string signs = with_signs_folded(typed, "");
    std::string_view rest = trimmed(std::string_view(signs).substr(0, signs.find_first_of("?#")));
    while (rest.starts_with('<') || rest.starts_with('"')) rest.remove_prefix(1);
    while (rest.ends_with('>') || rest.ends_with('"')) rest.remove_suffix(1);
    const std::size_t colon = rest.find("://");
    const bool has_scheme = colon != std::string_view::npos;
    const std::string scheme = has_scheme ? folded(trimmed(rest.substr(0, colon))) : "https";
    if (has_scheme) rest = trimmed(rest.substr(colon + 3));
    const std::size_t slash = std::min(rest.find('/'), rest.size());
    const std::string host = folded(trimmed(rest.substr(0, slash)));
    // Without a scheme, one word is no address, and neither is a file's name.
    const bool is_meant = has_scheme || (host.find_first_of(".:") != std::string::npos && !host.ends_with(".html"));
    if ((scheme != "https" && scheme != "http") || !is_meant || !is_host_name(host)) return std::nullopt;
    // No one has a certificate for these.
    const bool is_local = host.starts_with("localhost") || host.find_first_not_of("0123456789.:") == std::string::npos;
    return fmt::format("{}://{}{}", !has_scheme && is_local ? "http" : scheme, host,
                       slash < rest.size() ? percent_encoded(rest.substr(slash)) : "/");
}

void copy_link(App& app) {
    const std::optional<Document> open = app.document();
    if (!open) return;
    app.ask(CopyText{link_to(app.page_address(), open->text)});
    app.notify(app.page_address().starts_with("file:")
                   ? say("The link is copied, but it names this file, so it opens only on this computer.")
                   : say("The link is copied. Whoever opens it gets a copy of this."));
}

}  // namespace bastide::ui
