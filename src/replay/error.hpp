#pragma once

#include <stdexcept>

namespace replay {

/// Why some bytes are not a replay that can be played, worded to follow the file's name.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace replay
