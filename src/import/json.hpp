#pragma once

#include <simdjson.h>

#include <optional>
#include <string_view>
#include <vector>

namespace importing {

/// A value in a stranger's JSON, which may be missing or of any type. It is good for as long as its
/// JsonDocument. A reader throws Error, which names the value, unless it finds what it expects.
class Json {
public:
    Json(std::optional<simdjson::dom::element> element, std::string_view name)
        : m_element(element), m_name(name) {}

    /// Whatever is no object has no members, and a member that is null counts as missing. `name`
    /// must outlive the result.
    Json operator[](std::string_view name) const;

    [[nodiscard]] bool exists() const { return m_element.has_value(); }
    [[nodiscard]] bool isObject() const { return exists() && m_element->is_object(); }
    [[nodiscard]] bool isList() const { return exists() && m_element->is_array(); }
    [[nodiscard]] bool isSwitch() const { return exists() && m_element->is_bool(); }
    /// Whether it is true, a number other than 0, or a text that is not empty.
    [[nodiscard]] bool isOn() const;
    [[nodiscard]] bool isOnOr(bool absent) const { return exists() ? isOn() : absent; }

    [[nodiscard]] double number(double least, double most) const;
    [[nodiscard]] double numberOr(double absent, double least, double most) const {
        return exists() ? number(least, most) : absent;
    }
    /// A fraction is dropped.
    [[nodiscard]] int whole(int least, int most) const {
        return static_cast<int>(number(least, most));
    }
    [[nodiscard]] int wholeOr(int absent, int least, int most) const {
        return exists() ? whole(least, most) : absent;
    }
    [[nodiscard]] std::string_view textOr(std::string_view absent) const;
    [[nodiscard]] std::vector<Json> items(std::size_t most) const;

private:
    std::optional<simdjson::dom::element> m_element;
    std::string_view m_name;
};

/// A match is megabytes of JSON, and parsing it with the library that the rest of the game uses
/// would take longer than all else that an import does.
class JsonDocument {
public:
    static constexpr std::size_t deepestNesting = 32;

    /// Throws Error.
    explicit JsonDocument(std::string_view text);

    [[nodiscard]] Json root() const { return {m_parser.doc.root(), "the file"}; }

private:
    simdjson::dom::parser m_parser;
};

} // namespace importing
