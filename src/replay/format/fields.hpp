#pragma once

#include "replay/format/bytes.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Tagged fields: each is a key and a value, both after their lengths. A later release can add a
/// field without a new format version, because a reader gives a missing field its default.
namespace replay {

void putField(std::string& bytes, std::string_view key, std::string_view value);

template <typename Number>
void putNumberField(std::string& bytes, std::string_view key, Number number) {
    std::string value;
    putNumbers(value, number);
    putField(bytes, key, value);
}

/// Throws the Error for a name that this release does not know. `what` says what it names.
[[noreturn]] void refuseUnknown(std::string_view what, std::string_view name);

/// Hands out each field once. Everything in it throws Error.
class FieldReader {
public:
    explicit FieldReader(std::string_view bytes);

    /// Returns the value of the next field with this key, if there is one.
    std::optional<std::string_view> take(std::string_view key);

    /// Reads a number that may be `most` at most. Without such a field, `value` stays as it is.
    template <typename Value>
    void takeNumber(std::string_view key, Value most, Value& value) {
        if (const std::optional<std::string_view> field = take(key)) {
            value = ByteReader(*field).upTo(most, key);
        }
    }

    /// Refuses any field that was not taken: to ignore it could give another game than was played.
    void finish() const;

private:
    struct Field {
        std::string_view key;
        std::string_view value;
    };

    std::vector<Field> m_fields;
};

} // namespace replay
