#include "replay/format/fields.hpp"

#include <algorithm>

namespace replay {

void putField(std::string& bytes, std::string_view key, std::string_view value) {
    putText(bytes, key);
    putText(bytes, value);
}

void refuseUnknown(std::string_view what, std::string_view name) {
    // No release writes any other kind of name, and these are safe to show in a terminal.
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz0123456789-_.";
    constexpr std::size_t longestName = 40;
    if (name.empty() || name.size() > longestName ||
        name.find_first_not_of(letters) != std::string_view::npos) {
        throw Error("is damaged: it has an impossible " + std::string(what));
    }
    throw Error("has the " + std::string(what) + " \"" + std::string(name) +
                "\"; a newer Ninewell is needed");
}

FieldReader::FieldReader(std::string_view bytes) {
    ByteReader reader(bytes);
    while (!reader.isAtEnd()) {
        const std::string_view key = reader.text();
        m_fields.push_back({key, reader.text()});
    }
}

std::optional<std::string_view> FieldReader::take(std::string_view key) {
    const auto field = std::ranges::find(m_fields, key, &Field::key);
    if (field == m_fields.end()) {
        return std::nullopt;
    }
    const std::string_view value = field->value;
    m_fields.erase(field);
    return value;
}

void FieldReader::finish() const {
    if (!m_fields.empty()) {
        refuseUnknown("field", m_fields.front().key);
    }
}

} // namespace replay
