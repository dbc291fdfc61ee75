#include "engine/al/ogg_pages.hpp"

#include <ogg/ogg.h>

#include <memory>

namespace engine {

std::optional<std::string_view> findOggFault(std::string_view bytes) {
    if (bytes.empty()) {
        return "is empty";
    }
    if (!bytes.starts_with("OggS")) {
        return "is not an Ogg Vorbis file";
    }

    ogg_sync_state reader{};
    const std::unique_ptr<ogg_sync_state, decltype(&ogg_sync_clear)> cleanUp(&reader,
                                                                             ogg_sync_clear);
    const auto size = static_cast<long>(bytes.size());
    bytes.copy(ogg_sync_buffer(&reader, size), bytes.size());
    ogg_sync_wrote(&reader, size);

    bool hasEnded = false;
    for (long offset = 0, number = 0; offset < size; ++number) {
        ogg_page page{};
        // Negative if the page's checksum is wrong, and 0 if the page is incomplete.
        const long length = ogg_sync_pageseek(&reader, &page);
        if (length == 0) {
            return "is cut short";
        }
        if (length > 0 && number > 0 && ogg_page_bos(&page) != 0) {
            return "holds more than one recording";
        }
        if (length < 0 || ogg_page_pageno(&page) != number) {
            return "is damaged";
        }
        hasEnded = ogg_page_eos(&page) != 0;
        offset += length;
    }
    if (!hasEnded) {
        return "is cut short";
    }
    return std::nullopt;
}

} // namespace engine
