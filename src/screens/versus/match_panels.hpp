#pragma once

#include "profile/history/history.hpp"
#include "screens/shell/services.hpp"
#include "view/match_view.hpp"
#include "view/panels/block_picture.hpp"

#include <string>
#include <vector>

/// What the screens of a match have in common.
namespace screens {

/// The names that the game itself gives are translated. A name that someone typed never is.
std::string shownName(const replay::Header& header, rules::Seat seat);
/// The name that the history lists a game under. It is empty if the game was never closed.
std::string shownName(const profile::PastGame& game);

/// Returns the seats from left to right. By default, the first is the file's owner's.
std::vector<rules::Seat> seatsAsShown(const replay::Header& header,
                                      std::optional<rules::Seat> first = std::nullopt);
/// Returns the place among the seats of the one that the last shot up to this time went to.
int placeOfTarget(std::span<const rules::Match::Shot> shots, rules::Time time,
                  std::span<const rules::Seat> seats);

view::MatchView::Side sideOf(const Services& services, const replay::Header& header,
                             rules::Seat seat, const rules::Timeline& timeline, int wins);

/// Returns a cup for a win, and otherwise the face of the bot, if there was one.
view::BlockPicture pictureOfMatch(const replay::Header& header, bool isWon);
/// Draws a card with the score in rounds and every player's figures.
void drawMatchReport(Canvas& canvas, const view::Art& art, const Rect& card,
                     const replay::Header& header, const rules::Match& match);

/// Returns what is written across a seat's well: that it has won or, among several, its place.
std::string bannerOf(const replay::Header& header, const rules::Match& match, rules::Seat seat);

} // namespace screens
