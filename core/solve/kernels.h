#pragma once

#include "core/solve/subject.h"

namespace nimscope {

/// How a subject's numbers are found where its rule has no shortcut.
enum class Method {
    Spots,     ///< by a search of the heaps or pairs in reach, since play may lead anywhere
    States,    ///< the same for states
    Backward,  ///< by a table, each entry from earlier ones
    Entries,   ///< one by one: from Grundy values where a theorem allows, and else by a search of parts or
               ///< sums
};

Method methodFor(const Subject& subject);
/// Whether the subject is misère play, and its rule has a kernel for that whose table can reach `part`.
bool isInMisereGrid(const Subject& subject, const Part& part);
inline bool isSearched(Method method) { return method == Method::Spots || method == Method::States; }

/// The rule's own kernel if it has one for this; else one that follows methodFor().
std::unique_ptr<SequenceKernel> sequenceKernelOf(const Subject& subject);
std::unique_ptr<GridKernel> gridKernelOf(const Subject& subject);

}  // namespace nimscope
