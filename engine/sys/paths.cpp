#include "engine/sys/paths.hpp"

#include "engine/sys/text.hpp"

#include <charconv>

namespace engine {
namespace {

std::string unescaped(std::string_view text) {
    std::string bytes;
    while (!text.empty()) {
        const std::string_view digits = text.substr(1, 2);
        unsigned char byte = 0;
        const char* const end = digits.data() + digits.size();
        const bool isEscape = text.front() == '%' && digits.size() == 2 &&
                              std::from_chars(digits.data(), end, byte, 16).ptr == end;
        bytes += isEscape ? static_cast<char>(byte) : text.front();
        text.remove_prefix(isEscape ? 3 : 1);
    }
    return bytes;
}

} // namespace

std::vector<Path> pathsIn(std::string_view lines) {
    constexpr std::string_view scheme = "file://";
    std::vector<Path> paths;
    for (std::string_view line : split(lines, '\n')) {
        line = trimmed(line);
        if (line.size() > 2 && line.front() == line.back() &&
            (line.front() == '"' || line.front() == '\'')) {
            line = line.substr(1, line.size() - 2);
        }
        // A host's name may stand between the scheme and the path.
        const std::size_t root = line.find('/', scheme.size());
        if (line.starts_with(scheme) && root != std::string_view::npos) {
            paths.push_back(pathOf(unescaped(line.substr(root))));
        } else if (!line.empty()) {
            paths.push_back(pathOf(line));
        }
    }
    return paths;
}

} // namespace engine
