#pragma once

#include "engine/sys/files.hpp"

#include <glm/vec2.hpp>

#include <vector>

namespace stealth {

/// A column and a row, counted from the top left.
using Cell = glm::ivec2;

struct Map {
    static constexpr int longestSide = 200;

    std::string name;
    std::string code;
    Cell size{0, 0};
    /// The tiles go row by row, with P for a wall, E for an exit and V for anything else.
    std::string tiles{};
    Cell heroine{0, 0};
    std::vector<Cell> guards{};

    /// All around the map is wall.
    [[nodiscard]] char at(Cell cell) const {
        const bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < size.x && cell.y < size.y;
        return inside ? tiles[cell.y * size.x + cell.x] : 'P';
    }
    [[nodiscard]] bool isWall(Cell cell) const { return at(cell) == 'P'; }

    bool operator==(const Map&) const = default;
};

/// Both throw FileError, with the file and the line.
Map parseMap(std::string_view text, const engine::Path& file);
Map loadMap(const engine::Path& file);

} // namespace stealth
