#include "ui/shell/gallery_entries.h"

#include <QCoreApplication>

namespace nimscope::ui {
namespace {

struct Games {
    Q_DECLARE_TR_FUNCTIONS(Games)
};

}  // namespace

QList<GalleryEntry> galleryEntries() {
    const QString oneHeap = Games::tr("One heap");
    const QString twoHeaps = Games::tr("Two heaps");
    const QString sums = Games::tr("Sums");
    const QString edges = Games::tr("Edges");
    return {
        {oneHeap, Games::tr("Bash"), "bash(3): 21", "bachet 巴什博弈"},
        {oneHeap, Games::tr("Subtraction sets"), "subtract(2,4,7): 22",
         "sg sprague grundy sequence period 减法游戏 SG函数 循环节"},
        {oneHeap, Games::tr("A long period"), "subtract(4,16,49,65): 10^18", "subtraction 循环节"},
        {oneHeap, Games::tr("Subtract a square"), "subtract(squares): 34", "平方数"},
        {oneHeap, Games::tr("Subtract a prime"), "subtract(primes): 27", "质数 素数"},
        {oneHeap, Games::tr("All but a few"), "allbut(2,3,7): 22", "saltus"},
        {twoHeaps, Games::tr("Wythoff"), firstPosition, "queen golden ratio grid 威佐夫博弈 奇异局势"},
        {twoHeaps, Games::tr("Wythoff with slack"), "wythoff(2): 15 11", "fraenkel 扩展威佐夫博弈"},
        {twoHeaps, Games::tr("Design a piece"), "piece((1,0)* (0,1)* (1,2)): 15 11", "chess rook king 棋子"},
        {twoHeaps, Games::tr("Knight"), "piece((1,2) (2,1)): 14 12", "chess 马"},
        {sums, Games::tr("Nim"), "nim: 3 4 5", "xor 尼姆博弈 异或和"},
        {sums, Games::tr("A mixed sum"), "subtract(2,4,7): 22 + wythoff: 5 8 + graph: 1-2 2-3 2-4 4-5",
         "sprague grundy theorem 组合游戏的和"},
        {edges, Games::tr("Tree"), "graph", "edge deletion green hackenbush 树的删边游戏"},
    };
}

}  // namespace nimscope::ui
