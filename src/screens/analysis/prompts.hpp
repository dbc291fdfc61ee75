#pragma once

#include "notation/fumen.hpp"
#include "screens/shell/overlay.hpp"

namespace screens {

/// A question that is answered with a line of text.
struct Prompt {
    std::string title;
    std::string text;
    std::string answer;
    std::size_t maxLength;
    /// If this throws std::logic_error, the player is told why and can answer again.
    std::function<void(const std::string&)> take;
};

/// `close` is called last, whether or not there was an answer.
Overlay::Contents asking(Services& services, Prompt prompt, const std::function<void()>& close);

/// Asks for the name of an opener, and stores it. Throws std::invalid_argument if it is none.
Overlay::Contents openerNaming(Services& services, const notation::Fumen& fumen,
                               const std::function<void()>& close);

} // namespace screens
