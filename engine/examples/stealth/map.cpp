#include "stealth/map.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"

#include <fmt/format.h>

namespace stealth {
namespace {

constexpr int headerLines = 4;

class MapReader {
public:
    MapReader(std::string_view text, engine::Path file)
        : m_text(engine::withUnixLineEnds(engine::withoutByteOrderMark(text))),
          m_lines(engine::split(m_text, '\n')), m_file(std::move(file)) {}

    Map read() {
        constexpr std::size_t longestName = 40;
        if (m_text.find('\0') != std::string::npos) {
            fail(1, "is not UTF-8 text; save it as UTF-8");
        }
        m_map.name = engine::printable(engine::trimmed(line(1, "a name")), longestName);
        m_map.code = engine::printable(engine::trimmed(line(2, "a code")), longestName);
        m_map.size.y = side(3, "the number of rows");
        m_map.size.x = side(4, "the number of columns");
        for (int row = 0; row < m_map.size.y; ++row) {
            readRow(row);
        }
        const int last = headerLines + m_map.size.y;
        for (int number = last + 1; number <= std::ssize(m_lines); ++number) {
            if (!engine::trimmed(m_lines[number - 1]).empty()) {
                fail(number,
                     fmt::format("has more than the {} rows that line 3 gives", m_map.size.y));
            }
        }
        if (m_heroineLine == 0 || m_map.tiles.find('E') == std::string::npos) {
            fail(last, m_heroineLine == 0 ? "the grid ends without a heroine (N)"
                                          : "the grid ends without an exit (E)");
        }
        return m_map;
    }

private:
    [[noreturn]] void fail(int number, std::string_view cause) const {
        throw engine::FileError(m_file, number, cause);
    }

    [[nodiscard]] std::string_view line(int number, std::string_view what) const {
        if (number > std::ssize(m_lines)) {
            fail(number, fmt::format("expected {}, found the end of the file", what));
        }
        return m_lines[number - 1];
    }

    [[nodiscard]] int side(int number, std::string_view what) const {
        const int cells = engine::numberIn<int>(engine::trimmed(line(number, what))).value_or(0);
        if (cells < 1 || cells > Map::longestSide) {
            fail(number, fmt::format("expected {}, from 1 to {}", what, Map::longestSide));
        }
        return cells;
    }

    void readRow(int row) {
        const int number = headerLines + row + 1;
        std::u32string cells = engine::decoded(engine::upperCased(line(number, "another row")));
        while (std::ssize(cells) > m_map.size.x &&
               (cells.back() == U' ' || cells.back() == U'\t')) {
            cells.pop_back();
        }
        if (std::ssize(cells) != m_map.size.x) {
            fail(number,
                 fmt::format("expected a row of {} cells, found {}", m_map.size.x, cells.size()));
        }
        for (int column = 0; column < m_map.size.x; ++column) {
            const char32_t cell = cells[column];
            if (cell == U'N' && m_heroineLine != 0) {
                fail(number, fmt::format("has a second heroine (N); the first is on line {}",
                                         m_heroineLine));
            } else if (cell == U'N') {
                m_map.heroine = {column, row};
                m_heroineLine = number;
            } else if (cell == U'I') {
                m_map.guards.emplace_back(column, row);
            }
            m_map.tiles += cell == U'P' || cell == U'E' ? static_cast<char>(cell) : 'V';
        }
    }

    std::string m_text;
    std::vector<std::string_view> m_lines;
    engine::Path m_file;
    Map m_map;
    int m_heroineLine = 0;
};

} // namespace

Map parseMap(std::string_view text, const engine::Path& file) {
    return MapReader(text, file).read();
}

Map loadMap(const engine::Path& file) {
    return parseMap(engine::readFile(file, 1), file);
}

} // namespace stealth
