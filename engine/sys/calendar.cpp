#include "engine/sys/calendar.hpp"

#include "engine/sys/os.hpp"

#include <array>
#include <ctime>

namespace engine {

std::string localTime(std::int64_t secondsSince1970, const char* format) {
    const std::optional<std::tm> fields = os::localFieldsOf(secondsSince1970);
    if (!fields) {
        return "";
    }
    std::array<char, 128> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &*fields)};
}

} // namespace engine
