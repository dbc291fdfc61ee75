#include "engine/sys/text.hpp"
#include "engine/sys/xml.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <array>

namespace engine::xml {
namespace {

/// TinyXML-2 stops without a word at a stray closing tag. If this comment, added after the text,
/// comes out as the last node, then it read everything.
constexpr std::string_view endMarker = "end of the text";

/// TinyXML-2 compares each attribute with all before it, so a huge tag would take minutes.
constexpr int maxAttributes = 200;

int lineAt(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::count(text.begin(), text.begin() + offset, '\n'));
}

void checkCharacters(std::string_view text, const Path& path) {
    if (const std::size_t bad = std::min(utf8::find_invalid(text), text.find('\0'));
        bad != std::string_view::npos) {
        throw FileError(path, lineAt(text, bad), "is not UTF-8 text; save it as UTF-8");
    }
}

void checkTagSizes(std::string_view text, const Path& path) {
    int attributes = 0;
    char previous = '\0';
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const char byte = text[offset];
        if (byte == '<') {
            attributes = 0;
        } else if (previous == '=' && (byte == '"' || byte == '\'') &&
                   ++attributes > maxAttributes) {
            throw FileError(path, lineAt(text, offset),
                            fmt::format("a tag has over {} attributes", maxAttributes));
        }
        previous = byte == ' ' || byte == '\t' || byte == '\n' ? previous : byte;
    }
}

std::string_view causeOf(tinyxml2::XMLError error) {
    switch (error) {
    case tinyxml2::XML_ERROR_MISMATCHED_ELEMENT:
    case tinyxml2::XML_ERROR_PARSING:
        return "the element that opens here has no matching closing tag";
    case tinyxml2::XML_ERROR_PARSING_ATTRIBUTE:
        return "an attribute is repeated, or its value is not in straight quotes";
    case tinyxml2::XML_ERROR_PARSING_COMMENT: return "a comment has no closing -->";
    case tinyxml2::XML_ERROR_PARSING_DECLARATION: return "<?xml ...?> must be whole and come first";
    case tinyxml2::XML_ELEMENT_DEPTH_EXCEEDED: return "elements are nested too deeply";
    default: return "a tag is malformed or unfinished";
    }
}

/// The character that a reference such as "amp" or "#233" stands for.
std::optional<char32_t> characterOf(std::string_view reference) {
    constexpr std::array<std::pair<std::string_view, char32_t>, 5> named{
        {{"amp", U'&'}, {"lt", U'<'}, {"gt", U'>'}, {"quot", U'"'}, {"apos", U'\''}}};
    for (const auto& [name, character] : named) {
        if (reference == name) {
            return character;
        }
    }
    if (!reference.starts_with('#')) {
        return std::nullopt;
    }
    const bool hexadecimal = reference.starts_with("#x");
    const char* const end = reference.data() + reference.size();
    std::uint32_t code = 0;
    const auto parsed =
        std::from_chars(reference.data() + (hexadecimal ? 2 : 1), end, code, hexadecimal ? 16 : 10);
    const bool allowed = isPrintable(code) || code == '\t' || code == '\n' || code == '\r';
    return parsed.ptr == end && allowed ? std::optional<char32_t>(code) : std::nullopt;
}

/// TinyXML-2's own decoder corrupts a bare "&" after a reference and cuts text off at "&#0;".
/// Here, whatever is not a reference stays as it was typed.
std::string withReferencesResolved(std::string_view raw) {
    constexpr std::size_t longestReference = 12;
    std::string text;
    while (!raw.empty()) {
        const std::size_t end =
            raw.front() == '&' ? raw.substr(0, longestReference).find(';') : std::string::npos;
        const auto character =
            end == std::string::npos ? std::nullopt : characterOf(raw.substr(1, end - 1));
        if (character) {
            utf8::append(*character, text);
        } else {
            text += raw.front();
        }
        raw.remove_prefix(character ? end + 1 : 1);
    }
    return text;
}

void resolveReferences(tinyxml2::XMLNode& node) {
    if (auto* text = node.ToText(); text != nullptr && !text->CData()) {
        text->SetValue(withReferencesResolved(text->Value()).c_str());
    } else if (Element* element = node.ToElement()) {
        for (const auto* attribute : attributesOf(*element)) {
            element->SetAttribute(attribute->Name(),
                                  withReferencesResolved(attribute->Value()).c_str());
        }
    }
    for (auto* child = node.FirstChild(); child != nullptr; child = child->NextSibling()) {
        resolveReferences(*child);
    }
}

int lastLineOf(const tinyxml2::XMLNode& node) {
    return node.NoChildren() ? std::max(node.GetLineNum(), 1) : lastLineOf(*node.LastChild());
}

void removeEndMarker(tinyxml2::XMLDocument& document, const Path& path) {
    tinyxml2::XMLNode* const last = document.LastChild();
    if (last != nullptr && last->Value() == endMarker) {
        document.DeleteChild(last);
        return;
    }
    // An unclosed comment runs on to the marker's end.
    const bool swallowed =
        last != nullptr && std::string_view(last->Value()).find(endMarker) != std::string::npos;
    throw FileError(path, lastLineOf(document),
                    swallowed ? "broken XML: a comment or tag is not closed"
                              : "broken XML: a closing tag after this line has no opening tag");
}

void checkSingleRoot(const tinyxml2::XMLDocument& document, const Path& path) {
    for (const auto* node = document.FirstChild(); node != nullptr; node = node->NextSibling()) {
        const bool secondRoot = node->ToElement() != nullptr && node != document.RootElement();
        if (secondRoot || node->ToText() != nullptr) {
            throw FileError(path, node->GetLineNum(),
                            fmt::format("broken XML: \"{}\" is outside the outermost element",
                                        printable(trimmed(node->Value()), 40)));
        }
    }
}

} // namespace

Document parse(std::string_view text, const Path& path) {
    const std::string source = withUnixLineEnds(withoutByteOrderMark(text));
    checkCharacters(source, path);
    checkTagSizes(source, path);

    auto document = std::make_unique<tinyxml2::XMLDocument>(/*processEntities=*/false);
    if (document->Parse(fmt::format("{}<!--{}-->", source, endMarker).c_str()) !=
        tinyxml2::XML_SUCCESS) {
        throw FileError(path, document->ErrorLineNum(),
                        fmt::format("broken XML: {}", causeOf(document->ErrorID())));
    }
    removeEndMarker(*document, path);
    checkSingleRoot(*document, path);
    resolveReferences(*document);
    return document;
}

} // namespace engine::xml
