#include "learn/board/boards.hpp"

#include "coach/analysis/dealing.hpp"
#include "coach/analysis/pages.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "learn/board/board.hpp"
#include "learn/learner.hpp"
#include "learn/openers/own_openers.hpp"
#include "replay/match_replay.hpp"
#include "session/figures.hpp"
#include "session/imports.hpp"

namespace learn {

namespace {

using engine::tr;

/// A position that comes from no game is one of Zen, as the player has set that up.
rules::GameSpec zenOf(Learner& learner) {
    const profile::Settings& settings = learner.profile().settings();
    return session::specFor(session::chosenVariantOf(rules::modes::zen, settings), settings);
}

std::shared_ptr<Board> newBoard(Learner& learner, coach::Study study,
                                std::shared_ptr<coach::Review> review = nullptr) {
    return std::make_shared<Board>(learner.profile(), std::move(study),
                                   StudyFile(learner.profile()), std::move(review));
}

std::string titleOfSide(const replay::Replay& side) {
    const std::string game = session::titleOf(side.header.spec, replay::Kind::Game);
    return side.match ? game + " · " + tr("Round {}", side.round + 1) : game;
}

} // namespace

BoardMaker emptyBoard() {
    return [](Learner& learner) {
        return newBoard(learner, {tr("Analysis"), coach::Analysis(zenOf(learner))});
    };
}

BoardMaker boardOfFumen(const notation::Fumen& fumen) {
    return [fumen = std::make_shared<const notation::Fumen>(fumen)](Learner& learner) {
        if (!fumen->damage.empty()) {
            learner.profile().report(tr("The pages end early: {}", fumen->damage));
        }
        return newBoard(learner,
                        {tr("Shared position"), coach::analysisOf(*fumen, zenOf(learner))});
    };
}

BoardMaker boardOfReplay(const replay::SharedReplay& replay, int piece) {
    return [replay, piece](Learner& learner) {
        return boardOfReview(std::make_shared<coach::Review>(replay, learner.ownOpeners()),
                             piece)(learner);
    };
}

BoardMaker boardOfReview(const std::shared_ptr<coach::Review>& review, int piece) {
    return [review, piece](Learner& learner) {
        review->transcribe();
        return newBoard(learner, {titleOfSide(*review->replay()), {review->transcript(), piece}},
                        review);
    };
}

BoardMaker boardOfPractice(const Practice& practice) {
    return [exercise = practice.exercise(), locks = practice.locks(),
            chance = practice.lastChance()](Learner& learner) {
        rules::GameSpec spec = zenOf(learner);
        spec.rules = *exercise.rules;
        coach::Analysis analysis(spec);
        analysis.edit([&](coach::Moment& moment, coach::Future& future) {
            moment.well = exercise.well;
            moment.hold = exercise.hold;
            coach::dealTyped(exercise.queue, spec, moment, future);
        });
        for (const rules::Locked& lock : locks) {
            analysis.play({lock.piece, lock.spin});
        }
        if (chance) {
            analysis.goTo(chance->pieces);
            for (const bot::Placement& placement : chance->line) {
                analysis.play(placement);
            }
            analysis.goTo(chance->pieces);
        }
        return newBoard(learner, {exercise.title, analysis});
    };
}

BoardMaker boardOfStudy(const engine::Path& file) {
    const std::string bytes = engine::readFile(file, coach::maxStudyMebibytes);
    return [file, bytes, study = studyIn(bytes, file)](Learner& learner) {
        // A study from elsewhere is left as it is, and what is added goes into a copy.
        std::error_code missing;
        const bool isOwn =
            std::filesystem::equivalent(std::filesystem::absolute(file).parent_path(),
                                        learner.profile().home().studyFolder(), missing);
        return std::make_shared<Board>(learner.profile(), study,
                                       StudyFile(learner.profile(), isOwn ? file : "", bytes));
    };
}

BoardMaker boardOfArgument(const std::string& argument, const profile::Home& home,
                           const std::function<void(std::string_view)>& tell) {
    if (argument.empty()) {
        return emptyBoard();
    }
    const engine::Path file = engine::pathOf(argument);
    if (std::error_code missing;
        !std::filesystem::exists(file, missing) && notation::resemblesFumen(argument)) {
        return boardOfFumen(notation::fumenIn(argument));
    }
    const std::string extension = engine::lowerCased(file.extension().string());
    if (extension == coach::studyExtension) {
        return boardOfStudy(file);
    }
    if (extension == ".fumen") {
        return boardOfFumen(readFumen(file));
    }
    const replay::SharedReplay replay = session::openReplay(file, home, tell);
    const auto& match = replay->match;
    return boardOfReplay(
        match ? sideOf(match, match->tellingRoundOf(match->header.own), match->header.own) : replay,
        0);
}

} // namespace learn
