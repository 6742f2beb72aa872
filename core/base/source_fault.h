#pragma once

#include "core/base/big_int.h"

#include <string>
#include <vector>

namespace nimscope {

/// What is wrong with a script, a formula or a table of the user's. The comments say what `detail` holds.
struct SourceFault {
    enum class Kind {
        Unreadable,
        TooLarge,  ///< the limit, in bytes
        NotText,
        // Spellings from C++.
        Caret,
        Slash,
        NotEqual,
        Bang,
        DoubleAmpersand,
        DoubleBar,
        Ternary,
        Increment,
        SlashComment,
        Braces,
        TruthAsNumber,
        ReturnedMove,
        UnknownFunction,  ///< the name
        WideCharacter,    ///< the character
        NumberAsTruth,    ///< the expression
        ZeroAsTruth,      ///< the expression
        Syntax,           ///< Lua's message
        Runtime,          ///< Lua's message
        Forbidden,        ///< the name
        NoMovesFunction,
        MoveOutsideMoves,
        BadParameter,
        LateParameter,
        ExpectedHeaps,
        ExpectedPairs,
        NegativePosition,    ///< the number
        FractionalPosition,  ///< the number
        BadArgument,         ///< the function
        Overflow,            ///< the function
        NoClaim,             ///< what the formula gave
        Cycle,               ///< `at` holds the cycle, or its start and end
        EndlessChain,        ///< `at` holds the first and the latest position
        TooSlow,
        TooHungry,
        TooDeep,
        TooManyMoves,
        // Tables.
        NoValues,
        BadValue,  ///< the word
        MixedValues,
        IndicesOutOfOrder,
        RaggedRow,  ///< how many values it has
        TooManyValues,
    };
    using Place = std::vector<Index>;

    Kind kind = Kind::Runtime;
    /// From 1; 0 if no one line is to blame.
    int line = 0;
    std::string detail{};
    /// The positions concerned, each as its coordinates.
    std::vector<Place> at{};
    /// The attachment's name; empty for a formula.
    std::string source{};

    /// Whether a limit was reached, so that the input itself may be sound.
    bool isLimit() const {
        return kind == Kind::EndlessChain || kind == Kind::TooSlow || kind == Kind::TooHungry ||
               kind == Kind::TooManyMoves;
    }
};

}  // namespace nimscope
