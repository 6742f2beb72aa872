<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Atlas</name>
    <message>
        <source>Each cell is a whole game, coloured by its period.</source>
        <translation>每一格是一个完整的游戏，按周期着色。</translation>
    </message>
    <message>
        <source>Each cell is a whole game, coloured by its preperiod.</source>
        <translation>每一格是一个完整的游戏，按前导段着色。</translation>
    </message>
    <message>
        <source>Each cell is a whole game, coloured by its largest value.</source>
        <translation>每一格是一个完整的游戏，按最大值着色。</translation>
    </message>
</context>
<context>
    <name>AtlasPainter</name>
    <message>
        <source>no period proved</source>
        <translation>未证明循环节</translation>
    </message>
    <message>
        <source>Period: %1</source>
        <translation>周期：%1</translation>
    </message>
    <message>
        <source>Preperiod: %1</source>
        <translation>前导段：%1</translation>
    </message>
    <message>
        <source>Largest value: %1</source>
        <translation>最大值：%1</translation>
    </message>
    <message>
        <source>%1, coloured by rank</source>
        <translation>%1，按名次着色</translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>%1, value %2</source>
        <translation>%1，值为 %2</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>%1 The picture shows the last script that ran.</source>
        <translation>%1图中显示的是上一个能运行的脚本。</translation>
    </message>
    <message>
        <source>What if: the words are about %1</source>
        <translation>假设：文字讲的是 %1</translation>
    </message>
    <message>
        <source>The words were written for %1</source>
        <translation>文字是为 %1 写的</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>Counterexample at %1: the formula says %2, but it is %3.</source>
        <translation>反例在 %1：公式给出 %2，实际是 %3。</translation>
    </message>
    <message>
        <source>This range has no input that the script allows.</source>
        <translation>这个范围里没有脚本允许的输入。</translation>
    </message>
    <message>
        <source>No counterexample among %1 inputs.</source>
        <translation>在 %1 个输入中没有反例。</translation>
    </message>
    <message>
        <source>--to must not be below --from.</source>
        <translation>--to 不能小于 --from。</translation>
    </message>
    <message>
        <source>No counterexample from %1 to %2.</source>
        <translation>从 %1 到 %2 没有反例。</translation>
    </message>
    <message>
        <source>check takes a rule, and one formula or --run. Put each in quotes if it holds spaces, and write == to compare.</source>
        <translation>check 需要一条规则，再加一个公式或 --run。含空格的参数请加引号，比较请写 ==。</translation>
    </message>
    <message>
        <source>--from and --to are for a formula on a sequence or a grid. Give ranges, such as n=1..99.</source>
        <translation>--from 和 --to 只用于数列或网格上的公式。请给出范围，例如 n=1..99。</translation>
    </message>
    <message>
        <source>Prints the first counterexample to a formula or a program. A number claims the value; true or false claims P.</source>
        <translation>输出公式或程序的第一个反例。数表示值；true 或 false 表示是否为 P。</translation>
    </message>
    <message>
        <source>The first index; on a grid, of both coordinates.</source>
        <translation>起始下标；在网格上是两个坐标的起点。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>With cpp, print a formula that holds as a program.</source>
        <translation>取 cpp 时，把成立的公式输出为程序。</translation>
    </message>
    <message>
        <source>%1 That was for %2; give a wider range to test more.</source>
        <translation>%1 测试范围是 %2；要测试更多输入，请给出更大的范围。</translation>
    </message>
</context>
<context>
    <name>CoinProof</name>
    <message>
        <source>Think of each head as a game of its own. Turning a tail to heads adds such a game.</source>
        <translation>把每枚正面看成一个独立的游戏。把反面翻成正面，就是加上这样一个游戏。</translation>
    </message>
    <message>
        <source>Turning a head to tails is like adding a second copy of it: two equal games cancel. So the row is the sum of its heads.</source>
        <translation>把正面翻成反面，相当于再加一个同样的游戏：两个相同的游戏互相抵消。所以整排硬币是各个正面的和。</translation>
    </message>
    <message>
        <source>A lone head at place %1 is worth %2.</source>
        <translation>位置 %1 上单独一枚正面，SG 值是 %2。</translation>
    </message>
    <message>
        <source>The row is worth %1.</source>
        <translation>整排的 SG 值是 %1。</translation>
    </message>
    <message>
        <source>Turning the ringed coins leaves heads whose values xor to 0.</source>
        <translation>翻转圈出的硬币，剩下各正面的异或和就是 0。</translation>
    </message>
</context>
<context>
    <name>CoinRuleControl</name>
    <message>
        <source>columns by</source>
        <translation>列规则</translation>
    </message>
    <message>
        <source>rows by</source>
        <translation>行规则</translation>
    </message>
</context>
<context>
    <name>Coins</name>
    <message>
        <source>place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Button</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
</context>
<context>
    <name>DeckFormat</name>
    <message>
        <source>It is not JSON, or it is cut short: %1, at line %2.</source>
        <translation>这不是 JSON，或者内容不完整：%1，位于第 %2 行。</translation>
    </message>
    <message>
        <source>It is not a Nimscope deck.</source>
        <translation>这不是 Nimscope 讲义文件。</translation>
    </message>
    <message>
        <source>It has format version %1, from a newer Nimscope. This one reads up to version %2.</source>
        <translation>它的格式版本是 %1，来自更新的 Nimscope。本程序最高支持版本 %2。</translation>
    </message>
    <message>
        <source>Expected from 1 to %1 scenes.</source>
        <translation>场景数应在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <translation>未能打开 %1。%2</translation>
    </message>
    <message>
        <source>This game has no graph to lay out.</source>
        <translation>这个游戏没有可布局的图。</translation>
    </message>
    <message>
        <source>Expected two coordinates.</source>
        <translation>这里应为两个坐标。</translation>
    </message>
    <message>
        <source>It is not in the encoding UTF-8. Open it once with nimscope --encoding GB18030, or whichever it is in, and save it.</source>
        <translation>它不是 UTF-8 编码。请用 nimscope --encoding GB18030（或它实际的编码）打开一次，再保存。</translation>
    </message>
    <message>
        <source>Expected winner, moves, values or pattern.</source>
        <translation>应为 winner、moves、values 或 pattern。</translation>
    </message>
</context>
<context>
    <name>ExampleOptions</name>
    <message>
        <source>“%1” is given two ranges.</source>
        <translation>“%1”被指定了两个范围。</translation>
    </message>
    <message>
        <source>%1 Try %2.</source>
        <translation>%1可以试试 %2。</translation>
    </message>
    <message>
        <source>The length of lists and words, the edges of graphs, and the sides of boards.</source>
        <translation>序列和字符串的长度、图的边数，以及棋盘的边长。</translation>
    </message>
    <message>
        <source>The items of lists, and each number that has no range of its own.</source>
        <translation>序列的元素，以及没有单独指定范围的数。</translation>
    </message>
    <message>
        <source>Which graphs: the rooted trees (default), or all on the vertices of --items.</source>
        <translation>取哪些图：有根树（默认），或以 --items 为顶点的所有图。</translation>
    </message>
    <message>
        <source>Your own program, compiled or in Python.</source>
        <translation>你自己的程序，编译好的或 Python 的。</translation>
    </message>
    <message>
        <source>Start your program once for each input.</source>
        <translation>每个输入单独启动一次你的程序。</translation>
    </message>
    <message>
        <source>The program reads a count of cases first.</source>
        <translation>程序先读入数据组数。</translation>
    </message>
    <message>
        <source>Each case is a count and so many heaps, whose values are added by xor.</source>
        <translation>每组数据是堆数和各堆，各堆的值取异或。</translation>
    </message>
    <message>
        <source>What the program prints for N, for P and perhaps for D, such as Alice,Bob.</source>
        <translation>程序对 N、P（以及 D）输出的词，例如 Alice,Bob。</translation>
    </message>
    <message>
        <source>In place of a rule: the fields that your program reads, such as &quot;list number&quot;.</source>
        <translation>代替规则：你的程序读入的各项，例如 &quot;list number&quot;。</translation>
    </message>
    <message>
        <source>The alphabet of its words (default ab).</source>
        <translation>其中字符串的字母表（默认 ab）。</translation>
    </message>
    <message>
        <source>--to is for a sequence or a grid. These inputs take ranges, such as --items 1..9.</source>
        <translation>--to 只用于数列或网格。这些输入需要范围，例如 --items 1..9。</translation>
    </message>
    <message>
        <source>“%1” is no range. Write it like a=1..29.</source>
        <translation>“%1”不是范围。请写成 a=1..29 这样。</translation>
    </message>
    <message>
        <source>The last index (default 4096; on a grid, 63; of a table, its last).</source>
        <translation>最后一个下标（默认 4096；网格为 63；表则到末尾）。</translation>
    </message>
    <message>
        <source>A table has its own inputs, so it takes no range.</source>
        <translation>表有自己的输入，不能再指定范围。</translation>
    </message>
    <message>
        <source>Only scripts, and games on heaps, pairs or rows of heaps, have inputs to list.</source>
        <translation>只有脚本，以及堆、数对或一排堆上的游戏，才有可以列出的输入。</translation>
    </message>
    <message>
        <source>--words takes two or three different words, as in Alice,Bob.</source>
        <translation>--words 需要两个或三个不同的词，例如 Alice,Bob。</translation>
    </message>
    <message>
        <source>Give --run and --input together, and no rule. To test a program against a rule, use check --run.</source>
        <translation>请同时给出 --run 和 --input，且不要给规则。要用规则对拍程序，请用 check --run。</translation>
    </message>
    <message>
        <source>--input takes one to eight of number, integer, list, multiset, set, word, board and graph, and --letters each letter once.</source>
        <translation>--input 需要一到八个 number、integer、list、multiset、set、word、board 或 graph，--letters 中每个字母只能出现一次。</translation>
    </message>
    <message>
        <source>--%1 has nothing to set in these inputs. Their range is given by %2.</source>
        <translation>这些输入里没有 --%1 可设置的内容。它们的范围由 %2 给出。</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>This range has %1 inputs, and the limit is %2.</source>
        <translation>这个范围有 %1 组输入，而上限是 %2。</translation>
    </message>
    <message>
        <source>✕ says %1</source>
        <translation>✕ 公式给出 %1</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>%1: the first %2 of %3</source>
        <translation>%1：共 %3 项，显示前 %2 项</translation>
    </message>
</context>
<context>
    <name>FigureExport</name>
    <message>
        <source>This scene is text alone, so it has no figure.</source>
        <translation>这个场景只有正文，没有图可以导出。</translation>
    </message>
    <message>
        <source>This picture has more than %1 shapes, which is too many for TeX. Export it as PDF.</source>
        <translation>这张图的图形超过 %1 个，TeX 处理不了。请导出为 PDF。</translation>
    </message>
    <message>
        <source>The work had not ended.</source>
        <translation>计算还没有结束。</translation>
    </message>
    <message>
        <source>%1 was written, but its picture is incomplete. %2</source>
        <translation>已写入 %1，但图不完整。%2</translation>
    </message>
    <message>
        <source>%1 was written, but scene %2 is incomplete. %3</source>
        <translation>已写入 %1，但第 %2 个场景不完整。%3</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
</context>
<context>
    <name>FoldCells</name>
    <message>
        <source>%1, less a trend of %2 n</source>
        <translation>%1，已减去趋势 %2 n</translation>
    </message>
    <message>
        <source>the P-positions, each with its n</source>
        <translation>必败态及其 n</translation>
    </message>
</context>
<context>
    <name>Formulas</name>
    <message>
        <source>%1 is %2</source>
        <translation>%1 等于 %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 不等于 %2</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 小于 %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 不超过 %2</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 大于 %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 不小于 %2</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 加 %2</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 减 %2</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 乘 %2</translation>
    </message>
    <message>
        <source>%1 divided by %2, rounded down</source>
        <translation>%1 除以 %2 下取整</translation>
    </message>
    <message>
        <source>%1 modulo %2</source>
        <translation>%1 模 %2</translation>
    </message>
    <message>
        <source>the bitwise and of %1 and %2</source>
        <translation>%1 与 %2 的按位与</translation>
    </message>
    <message>
        <source>the bitwise or of %1 and %2</source>
        <translation>%1 与 %2 的按位或</translation>
    </message>
    <message>
        <source>the sum of %1</source>
        <translation>%1 的和</translation>
    </message>
    <message>
        <source>the xor of %1</source>
        <translation>%1 的异或和</translation>
    </message>
    <message>
        <source>the least of %1</source>
        <translation>%1 的最小值</translation>
    </message>
    <message>
        <source>the largest of %1</source>
        <translation>%1 的最大值</translation>
    </message>
    <message>
        <source>the gcd of %1</source>
        <translation>%1 的最大公约数</translation>
    </message>
    <message>
        <source>the mex of %1</source>
        <translation>%1 的 mex</translation>
    </message>
    <message>
        <source>the xor of %1 and %2</source>
        <translation>%1 与 %2 的异或</translation>
    </message>
    <message>
        <source>the smaller of %1 and %2</source>
        <translation>%1 与 %2 中的较小者</translation>
    </message>
    <message>
        <source>the larger of %1 and %2</source>
        <translation>%1 与 %2 中的较大者</translation>
    </message>
    <message>
        <source>the gcd of %1 and %2</source>
        <translation>%1 与 %2 的最大公约数</translation>
    </message>
    <message>
        <source>the size of %1</source>
        <translation>%1 的绝对值</translation>
    </message>
    <message>
        <source>the number of one bits of %1</source>
        <translation>%1 的二进制中 1 的个数</translation>
    </message>
    <message>
        <source>the lowest bit of %1</source>
        <translation>%1 的 lowbit</translation>
    </message>
    <message>
        <source>the whole binary logarithm of %1</source>
        <translation>%1 以 2 为底的对数下取整</translation>
    </message>
    <message>
        <source>the whole square root of %1</source>
        <translation>%1 的平方根下取整</translation>
    </message>
    <message>
        <source>the least prime factor of %1</source>
        <translation>%1 的最小质因子</translation>
    </message>
    <message>
        <source>the largest prime factor of %1</source>
        <translation>%1 的最大质因子</translation>
    </message>
    <message>
        <source>the number of primes up to %1</source>
        <translation>不超过 %1 的质数个数</translation>
    </message>
    <message>
        <source>%1 is prime</source>
        <translation>%1 是质数</translation>
    </message>
    <message>
        <source>the prime factors of %1</source>
        <translation>%1 的质因子</translation>
    </message>
    <message>
        <source>the divisors of %1</source>
        <translation>%1 的约数</translation>
    </message>
    <message>
        <source>the digits of %1</source>
        <translation>%1 的各位数字</translation>
    </message>
    <message>
        <source>the Fibonacci terms of %1</source>
        <translation>%1 的斐波那契分解项</translation>
    </message>
    <message>
        <source>%1 in ascending order</source>
        <translation>升序排列的 %1</translation>
    </message>
    <message>
        <source>%1 backward</source>
        <translation>倒序的 %1</translation>
    </message>
    <message>
        <source>the different items of %1</source>
        <translation>%1 中不同的元素</translation>
    </message>
    <message>
        <source>the items that come just once in %1</source>
        <translation>%1 中只出现一次的元素</translation>
    </message>
    <message>
        <source>the multiplicities in %1</source>
        <translation>%1 中各元素的出现次数</translation>
    </message>
    <message>
        <source>the lengths of the runs in %1</source>
        <translation>%1 中各连续段的长度</translation>
    </message>
    <message>
        <source>the lengths of the runs of %2 in %1</source>
        <translation>%1 中 %2 的各连续段的长度</translation>
    </message>
    <message>
        <source>the gaps between neighbours in %1</source>
        <translation>%1 的相邻差</translation>
    </message>
    <message>
        <source>the gaps in %1, from %2 on</source>
        <translation>%1 从 %2 起的差分</translation>
    </message>
    <message>
        <source>the rises over %2 places in %1</source>
        <translation>%1 中相隔 %2 位的增量</translation>
    </message>
    <message>
        <source>every second item of %1, from place %2</source>
        <translation>%1 从第 %2 位起每隔一个的元素</translation>
    </message>
    <message>
        <source>items %2 to %3 of %1</source>
        <translation>%1 的第 %2 到第 %3 项</translation>
    </message>
    <message>
        <source>the places of %2 in %1</source>
        <translation>%2 在 %1 中的各个位置</translation>
    </message>
    <message>
        <source>the count of %2 in %1</source>
        <translation>%2 在 %1 中的个数</translation>
    </message>
    <message>
        <source>the first place of %2 in %1</source>
        <translation>%2 在 %1 中首次出现的位置</translation>
    </message>
    <message>
        <source>the number of items %3 of %1 for which %2</source>
        <translation>%1 中满足“%2”的元素 %3 的个数</translation>
    </message>
    <message>
        <source>the place of the first item %3 of %1 for which %2</source>
        <translation>%1 中第一个满足“%2”的元素 %3 的位置</translation>
    </message>
    <message>
        <source>the items %3 of %1 for which %2</source>
        <translation>%1 中满足“%2”的元素 %3</translation>
    </message>
    <message>
        <source>%2 over the items %3 of %1</source>
        <translation>%1 中各元素 %3 的“%2”</translation>
    </message>
    <message>
        <source>%1 to the power %2</source>
        <translation>%1 的 %2 次方</translation>
    </message>
    <message>
        <source>%1 with %3 at place %2</source>
        <translation>把第 %2 位换成 %3 的 %1</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>the difference between %1 and %2</source>
        <translation>%1 与 %2 之差的绝对值</translation>
    </message>
    <message>
        <source>the number of times that 2 divides %1</source>
        <translation>%1 中因子 2 的个数</translation>
    </message>
    <message>
        <source>%1 is even</source>
        <translation>%1 是偶数</translation>
    </message>
    <message>
        <source>%1 is odd</source>
        <translation>%1 是奇数</translation>
    </message>
    <message>
        <source>%1 is a multiple of %2</source>
        <translation>%1 是 %2 的倍数</translation>
    </message>
    <message>
        <source>%1 is no multiple of %2</source>
        <translation>%1 不是 %2 的倍数</translation>
    </message>
    <message>
        <source>%1 is a power of 2</source>
        <translation>%1 是 2 的幂</translation>
    </message>
    <message>
        <source>%1 is no power of 2</source>
        <translation>%1 不是 2 的幂</translation>
    </message>
    <message>
        <source>%1 holds just when %2 does</source>
        <translation>“%1”与“%2”同真同假</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 且 %2</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1，或 %2</translation>
    </message>
    <message>
        <source>%1 if %2; otherwise %3</source>
        <translation>若 %2，则为 %1；否则为 %3</translation>
    </message>
    <message>
        <source>the first of %1</source>
        <translation>%1 的第一项</translation>
    </message>
    <message>
        <source>the last of %1</source>
        <translation>%1 的最后一项</translation>
    </message>
    <message>
        <source>the last but one of %1</source>
        <translation>%1 的倒数第二项</translation>
    </message>
    <message>
        <source>item %1 of %2</source>
        <translation>%2 的第 %1 项</translation>
    </message>
    <message>
        <source>%1 is not prime</source>
        <translation>%1 不是质数</translation>
    </message>
    <message>
        <source>the length of %1</source>
        <translation>%1 的长度</translation>
    </message>
    <message>
        <source>the number of %1</source>
        <translation>%1 的个数</translation>
    </message>
    <message>
        <source>Each input is P</source>
        <translation>每个输入都是 P</translation>
    </message>
    <message>
        <source>No input is P</source>
        <translation>没有输入是 P</translation>
    </message>
    <message>
        <source>P exactly when %1</source>
        <translation>是 P 当且仅当 %1</translation>
    </message>
    <message>
        <source>The outcome is %1</source>
        <translation>胜负：%1</translation>
    </message>
    <message>
        <source>The score is %1</source>
        <translation>得分：%1</translation>
    </message>
    <message>
        <source>The value is %1</source>
        <translation>SG 值：%1</translation>
    </message>
    <message>
        <source>P exactly when this formula is true</source>
        <translation>是 P 当且仅当这个公式成立</translation>
    </message>
    <message>
        <source>This formula gives the answer</source>
        <translation>这个公式给出答案</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Find the pattern</source>
        <translation>打表找规律</translation>
    </message>
    <message>
        <source>One heap</source>
        <translation>一堆</translation>
    </message>
    <message>
        <source>Two heaps</source>
        <translation>两堆</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>游戏的和</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>分堆</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>硬币</translation>
    </message>
    <message>
        <source>Edges and arcs</source>
        <translation>边与有向边</translation>
    </message>
    <message>
        <source>Bash</source>
        <translation>巴什博弈</translation>
    </message>
    <message>
        <source>Subtraction sets</source>
        <translation>减法游戏</translation>
    </message>
    <message>
        <source>A long period</source>
        <translation>很长的循环节</translation>
    </message>
    <message>
        <source>Subtract a square</source>
        <translation>取平方数</translation>
    </message>
    <message>
        <source>Subtract a prime</source>
        <translation>取质数</translation>
    </message>
    <message>
        <source>All but a few</source>
        <translation>少数不能取</translation>
    </message>
    <message>
        <source>Wythoff</source>
        <translation>威佐夫博弈</translation>
    </message>
    <message>
        <source>Wythoff with slack</source>
        <translation>扩展威佐夫博弈</translation>
    </message>
    <message>
        <source>Design a piece</source>
        <translation>设计棋子</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>马</translation>
    </message>
    <message>
        <source>Euclid</source>
        <translation>欧几里得博弈</translation>
    </message>
    <message>
        <source>Fibonacci Nim</source>
        <translation>斐波那契博弈</translation>
    </message>
    <message>
        <source>Your own rule</source>
        <translation>自己的规则</translation>
    </message>
    <message>
        <source>Your own table</source>
        <translation>自己打的表</translation>
    </message>
    <message>
        <source>At most half</source>
        <translation>至多取一半</translation>
    </message>
    <message>
        <source>Up to n div k</source>
        <translation>至多取 n div k</translation>
    </message>
    <message>
        <source>Take a divisor</source>
        <translation>取约数</translation>
    </message>
    <message>
        <source>Discard and split</source>
        <translation>弃一堆，分一堆</translation>
    </message>
    <message>
        <source>Cut a rectangle</source>
        <translation>剪纸</translation>
    </message>
    <message>
        <source>Fill a box</source>
        <translation>装箱子</translation>
    </message>
    <message>
        <source>Atlas of subtraction</source>
        <translation>减法游戏图谱</translation>
    </message>
    <message>
        <source>Atlas of octal codes</source>
        <translation>八进制游戏图谱</translation>
    </message>
    <message>
        <source>Nim</source>
        <translation>尼姆博弈</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>阶梯博弈</translation>
    </message>
    <message>
        <source>Moore’s Nim</source>
        <translation>Moore 尼姆</translation>
    </message>
    <message>
        <source>Last move loses</source>
        <translation>反尼姆</translation>
    </message>
    <message>
        <source>The SJ theorem</source>
        <translation>SJ 定理</translation>
    </message>
    <message>
        <source>Where SJ fails</source>
        <translation>SJ 失效之处</translation>
    </message>
    <message>
        <source>Every-SG</source>
        <translation>Every-SG</translation>
    </message>
    <message>
        <source>A mixed sum</source>
        <translation>混合的和</translation>
    </message>
    <message>
        <source>Kayles</source>
        <translation>Kayles 保龄球</translation>
    </message>
    <message>
        <source>Dawson’s Kayles</source>
        <translation>Dawson 保龄球</translation>
    </message>
    <message>
        <source>Lasker’s Nim</source>
        <translation>Lasker 尼姆</translation>
    </message>
    <message>
        <source>Grundy’s game</source>
        <translation>Grundy 游戏</translation>
    </message>
    <message>
        <source>Octal codes</source>
        <translation>八进制游戏</translation>
    </message>
    <message>
        <source>Turning turtles</source>
        <translation>翻乌龟</translation>
    </message>
    <message>
        <source>Mock Turtles</source>
        <translation>Mock Turtles 游戏</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>尺子游戏</translation>
    </message>
    <message>
        <source>Turnips</source>
        <translation>Turnips 游戏</translation>
    </message>
    <message>
        <source>Turning corners</source>
        <translation>翻四角</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树的删边</translation>
    </message>
    <message>
        <source>Graph with cycles</source>
        <translation>无向图删边</translation>
    </message>
    <message>
        <source>Tokens on arcs</source>
        <translation>有向图游戏</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Partizan</source>
        <translation>不平等博弈</translation>
    </message>
    <message>
        <source>Blue-red tree</source>
        <translation>红蓝树</translation>
    </message>
    <message>
        <source>Surreal numbers</source>
        <translation>超现实数</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>三色删边</translation>
    </message>
    <message>
        <source>Two sets</source>
        <translation>两个集合</translation>
    </message>
    <message>
        <source>Odd against even</source>
        <translation>奇数对偶数</translation>
    </message>
    <message>
        <source>Silver dollar</source>
        <translation>银币游戏</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>几个数</translation>
    </message>
    <message>
        <source>A list</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>A multiset: heaps in any order</source>
        <translation>多重集：不计顺序的几堆</translation>
    </message>
    <message>
        <source>A set: different numbers</source>
        <translation>集合：互不相同的数</translation>
    </message>
    <message>
        <source>A word</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>A graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>An input that is not the state</source>
        <translation>输入与状态不同</translation>
    </message>
    <message>
        <source>A move that wins at once</source>
        <translation>一步直接获胜</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Endless play</source>
        <translation>可以无限进行</translation>
    </message>
    <message>
        <source>Two sides</source>
        <translation>双方走法不同</translation>
    </message>
    <message>
        <source>Contest problems</source>
        <translation>竞赛题</translation>
    </message>
    <message>
        <source>Your own list game</source>
        <translation>自定义序列游戏</translation>
    </message>
    <message>
        <source>Not the same heap</source>
        <translation>不能连取同一堆</translation>
    </message>
    <message>
        <source>Heaps in order</source>
        <translation>按顺序取石子</translation>
    </message>
    <message>
        <source>Unlike neighbours</source>
        <translation>删相邻的异字符</translation>
    </message>
    <message>
        <source>Cards that fall</source>
        <translation>连带弃牌</translation>
    </message>
    <message>
        <source>Palindrome</source>
        <translation>回文串</translation>
    </message>
    <message>
        <source>Three heaps at once</source>
        <translation>三堆同时取</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>摘叶子</translation>
    </message>
    <message>
        <source>Round the planets</source>
        <translation>绕行星环</translation>
    </message>
    <message>
        <source>Lower the largest</source>
        <translation>减小最大数</translation>
    </message>
    <message>
        <source>Divide by the gcd</source>
        <translation>除以最大公约数</translation>
    </message>
    <message>
        <source>Erase to xor 0</source>
        <translation>黑板异或</translation>
    </message>
    <message>
        <source>A ring of edges</source>
        <translation>环上取数</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>棋盘游戏</translation>
    </message>
    <message>
        <source>A misère quotient</source>
        <translation>反常商</translation>
    </message>
    <message>
        <source>Rare values</source>
        <translation>稀有值</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Domineering</source>
        <translation>横竖骨牌（Domineering）</translation>
    </message>
    <message>
        <source>Cram</source>
        <translation>骨牌覆盖（Cram）</translation>
    </message>
    <message>
        <source>Toads and Frogs</source>
        <translation>蟾蜍与青蛙</translation>
    </message>
    <message>
        <source>Clobber</source>
        <translation>吃子棋（Clobber）</translation>
    </message>
    <message>
        <source>Chomp</source>
        <translation>啃巧克力（Chomp）</translation>
    </message>
</context>
<context>
    <name>GraphCommands</name>
    <message>
        <source>Move a token along it</source>
        <translation>让棋子沿它移动</translation>
    </message>
    <message>
        <source>Cut this edge</source>
        <translation>删去这条边（走一步）</translation>
    </message>
    <message>
        <source>Paint it blue</source>
        <translation>涂成蓝色</translation>
    </message>
    <message>
        <source>Paint it red</source>
        <translation>涂成红色</translation>
    </message>
    <message>
        <source>Paint it green</source>
        <translation>涂成绿色</translation>
    </message>
    <message>
        <source>Delete it alone</source>
        <translation>只删除这条边</translation>
    </message>
    <message>
        <source>Grow an arc</source>
        <translation>长出有向边</translation>
    </message>
    <message>
        <source>Draw an arc to…</source>
        <translation>画有向边到…</translation>
    </message>
    <message>
        <source>Place or remove a token</source>
        <translation>放置或移去棋子</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Grow an edge</source>
        <translation>长出一条边</translation>
    </message>
    <message>
        <source>Re-attach to…</source>
        <translation>改接到…</translation>
    </message>
    <message>
        <source>Join to…</source>
        <translation>连到…</translation>
    </message>
    <message>
        <source>Make this the root</source>
        <translation>设为根</translation>
    </message>
    <message>
        <source>Put on the ground, or lift off</source>
        <translation>放到地面，或离开地面</translation>
    </message>
    <message>
        <source>Delete, with its branch</source>
        <translation>连同分支一起删除</translation>
    </message>
</context>
<context>
    <name>GraphEditor</name>
    <message>
        <source>Delete an edge</source>
        <translation>删除一条边</translation>
    </message>
    <message>
        <source>Place a token</source>
        <translation>放置棋子</translation>
    </message>
    <message>
        <source>Change the ground</source>
        <translation>更改地面</translation>
    </message>
    <message>
        <source>Grow an edge</source>
        <translation>长出一条边</translation>
    </message>
    <message>
        <source>Add an edge</source>
        <translation>添加一条边</translation>
    </message>
    <message>
        <source>Delete a vertex</source>
        <translation>删除顶点</translation>
    </message>
    <message>
        <source>Choose the root</source>
        <translation>选择根</translation>
    </message>
    <message>
        <source>A branch cannot be attached to itself, and the root cannot be attached at all.</source>
        <translation>分支不能接到自己身上，根也不能接到别处。</translation>
    </message>
    <message>
        <source>Re-attach a branch</source>
        <translation>改接分支</translation>
    </message>
    <message>
        <source>Move a vertex</source>
        <translation>移动顶点</translation>
    </message>
    <message>
        <source>No token stands at the start of that arc.</source>
        <translation>这条有向边的起点上没有棋子。</translation>
    </message>
    <message>
        <source>That edge has already fallen.</source>
        <translation>这条边已经落下。</translation>
    </message>
    <message>
        <source>Tidy the layout</source>
        <translation>整理布局</translation>
    </message>
    <message>
        <source>Paint an edge</source>
        <translation>给边涂色</translation>
    </message>
    <message>
        <source>That edge is the other side’s.</source>
        <translation>这是对方的边。</translation>
    </message>
</context>
<context>
    <name>GraphPainter</name>
    <message>
        <source>root</source>
        <translation>根</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Left moves on a board with a solid edge, and Right on one with a dashed edge.</source>
        <translation>实线边框的棋盘轮到左方走，虚线边框的轮到右方走。</translation>
    </message>
</context>
<context>
    <name>GraphProofs</name>
    <message>
        <source>Each circle is a position, and each arrow a move. We start from the ringed one.</source>
        <translation>每个圆是一个局面，每个箭头是一步。我们从圈出的局面开始。</translation>
    </message>
    <message>
        <source>Where there is no move, the player to move has lost: those positions are P.</source>
        <translation>无步可走时，轮到的人已经输了：这些局面是 P。</translation>
    </message>
    <message>
        <source>Where play has ended, the last mover has lost: those positions are N.</source>
        <translation>游戏结束时，走最后一步的人输：这些局面是 N。</translation>
    </message>
    <message>
        <source>A position with a move to P is N.</source>
        <translation>能走到 P 的局面是 N。</translation>
    </message>
    <message>
        <source>A position whose moves all reach N is P.</source>
        <translation>只能走到 N 的局面是 P。</translation>
    </message>
    <message>
        <source>A stalk of n edges is a Nim heap of n. Each step makes the graph simpler, and keeps its value.</source>
        <translation>n 条边的链就是一堆 n 颗石子。每一步都化简这张图，而 SG 值不变。</translation>
    </message>
    <message>
        <source>One stalk is left, so the graph is worth %1.</source>
        <translation>只剩一条链，所以这张图的 SG 值是 %1。</translation>
    </message>
    <message>
        <source>What is never labelled is a draw: nobody need lose from there.</source>
        <translation>始终标不上的局面是平局：从那里出发，双方都可以不输。</translation>
    </message>
    <message>
        <source>Now every position has its label.</source>
        <translation>现在每个局面都标好了。</translation>
    </message>
    <message>
        <source>This graph has no cycle to fuse. Join two of its vertices.</source>
        <translation>这个图没有可以缩的环。请连接它的两个顶点。</translation>
    </message>
    <message>
        <source>Start with a bare cycle of n edges. Any cut leaves two stalks, with n − 1 edges between them.</source>
        <translation>先看单独一个有 n 条边的环。无论删哪条边，都会剩下两条链，共有 n − 1 条边。</translation>
    </message>
    <message>
        <source>Fused, the cycle is n loops. A loop is worth 1, so together they are worth 0 or 1 in just the same way.</source>
        <translation>缩环之后得到 n 个自环。每个自环的 SG 值是 1，所以总的 SG 值同样是 0 或 1。</translation>
    </message>
    <message>
        <source>Now check this graph. Its cuts leave smaller graphs, with the values %1. The least that is missing is %2.</source>
        <translation>再来检验这个图。删一条边得到更小的图，它们的 SG 值有 %1，其中没出现的最小的数是 %2。</translation>
    </message>
    <message>
        <source>Fused, it is a tree with loops, worth %1 as well. The proof for all graphs is in Winning Ways, chapter 7.</source>
        <translation>缩环之后是一棵带自环的树，SG 值也是 %1。对一般图的证明见《Winning Ways》第 7 章。</translation>
    </message>
    <message>
        <source>If n is odd, the xor is even, so it is never 1. The middle cut gives 0, so the cycle is worth 1.</source>
        <translation>n 是奇数时，异或和总是偶数，不会是 1；删正中间的边得到 0，所以环的 SG 值是 1。</translation>
    </message>
    <message>
        <source>If n is even, one stalk is odd and one even, so their xor is not 0. No move reaches 0, so the cycle is worth 0.</source>
        <translation>n 是偶数时，两条链一奇一偶，异或和不为 0。没有哪一步能走到 0，所以环的 SG 值是 0。</translation>
    </message>
</context>
<context>
    <name>GridPainter</name>
    <message>
        <source>slope %1</source>
        <translation>斜率 %1</translation>
    </message>
    <message>
        <source>slopes %1 and %2</source>
        <translation>斜率为 %1 和 %2</translation>
    </message>
</context>
<context>
    <name>GuessCommand</name>
    <message>
        <source>%1. %2.</source>
        <translation>%1。%2。</translation>
    </message>
    <message>
        <source>A near miss: %1</source>
        <translation>差一点成立：%1</translation>
    </message>
    <message>
        <source>Prints formulas that fit the answers, simplest first.</source>
        <translation>输出符合答案的公式，最简单的在前。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>With cpp, print the best guess as a program.</source>
        <translation>取 cpp 时，把最好的猜测输出为程序。</translation>
    </message>
    <message>
        <source>The time ran out before a formula was found. Allow more with --seconds.</source>
        <translation>时间已到，还没有找到公式。请用 --seconds 给出更多时间。</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Prints each case of a judge’s sample or a spreadsheet as a position.</source>
        <translation>把题目样例或电子表格中的每组数据打印成一个局面。</translation>
    </message>
    <message>
        <source>The first line is the number of cases.</source>
        <translation>第一行是数据组数。</translation>
    </message>
    <message>
        <source>Whether the first line is a header.</source>
        <translation>第一行是否为表头。</translation>
    </message>
    <message>
        <source>The number of the first vertex, or of the first coin.</source>
        <translation>第一个顶点或第一枚硬币的编号。</translation>
    </message>
    <message>
        <source>The vertices on the ground.</source>
        <translation>位于地面的顶点。</translation>
    </message>
    <message>
        <source>The rule, such as &quot;misere nim&quot;.</source>
        <translation>规则，例如 &quot;misere nim&quot;。</translation>
    </message>
    <message>
        <source>This looks like a table of values, which table(FILE) reads. For anything else, give --as.</source>
        <translation>这看起来是一张数值表，请用 table(FILE) 读取。若不是，请给出 --as。</translation>
    </message>
    <message>
        <source>If that line is no data, give --row %1=comment.</source>
        <translation>如果该行不是数据，请加上 --row %1=comment。</translation>
    </message>
</context>
<context>
    <name>Imports</name>
    <message>
        <source>a count, then two</source>
        <translation>先是个数，再是两堆</translation>
    </message>
    <message>
        <source>a count, then %1</source>
        <translation>先是个数，再是 %1 堆</translation>
    </message>
    <message>
        <source>no counts</source>
        <translation>没有计数</translation>
    </message>
    <message>
        <source>one case a line</source>
        <translation>每行一组</translation>
    </message>
    <message>
        <source>an edge count</source>
        <translation>先给边数</translation>
    </message>
    <message>
        <source>a vertex count</source>
        <translation>先给顶点数</translation>
    </message>
    <message>
        <source>vertex and edge counts</source>
        <translation>先给顶点数和边数</translation>
    </message>
    <message>
        <source>row and column counts</source>
        <translation>先给行数和列数</translation>
    </message>
    <message>
        <source>a vertex count and the root</source>
        <translation>先给顶点数和根</translation>
    </message>
    <message>
        <source>1 edge</source>
        <translation>1 条边</translation>
    </message>
    <message>
        <source>%1 edges</source>
        <translation>%1 条边</translation>
    </message>
    <message>
        <source>1 heap</source>
        <translation>1 堆</translation>
    </message>
    <message>
        <source>%1 heaps</source>
        <translation>%1 堆</translation>
    </message>
    <message>
        <source>a row of coins</source>
        <translation>一排硬币</translation>
    </message>
    <message>
        <source>a board of coins, line a and column b</source>
        <translation>一盘硬币（第 a 行，第 b 列）</translation>
    </message>
    <message>
        <source>a tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>heaps</source>
        <translation>石子堆</translation>
    </message>
    <message>
        <source>coins</source>
        <translation>硬币</translation>
    </message>
    <message>
        <source>a table of values</source>
        <translation>数值表</translation>
    </message>
    <message>
        <source>a case count, then %1</source>
        <translation>先给组数，每组%1</translation>
    </message>
    <message>
        <source>count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>%1 cases of %2</source>
        <translation>%1 组数据（%2）</translation>
    </message>
    <message>
        <source>Read %1, with %2.</source>
        <translation>已读入：%1；格式：%2。</translation>
    </message>
    <message>
        <source>Vertices are numbered from 0.</source>
        <translation>顶点从 0 开始编号。</translation>
    </message>
    <message>
        <source>Places are numbered from 0, so 1 is added to each.</source>
        <translation>位置从 0 开始编号，所以每个都加了 1。</translation>
    </message>
    <message>
        <source>The numbers are the places of the heads, from 1.</source>
        <translation>这些数是正面朝上的位置，从 1 开始。</translation>
    </message>
    <message>
        <source>Line %1 is taken as an edge, since as counts it would not match: %2</source>
        <translation>第 %1 行被当作一条边，因为当作计数时对不上：%2</translation>
    </message>
    <message>
        <source>Read a list of %1.</source>
        <translation>读入了 %1 个值的列表。</translation>
    </message>
    <message>
        <source>Read %1 lines (a) of %2 (b).</source>
        <translation>读入了 %1 行（a），每行 %2 个（b）。</translation>
    </message>
    <message>
        <source>Do the indices start at 0? If not, set the first index below.</source>
        <translation>下标是从 0 开始的吗？若不是，请在下方设置起始下标。</translation>
    </message>
    <message>
        <source>Are 0 and 1 values, or do they say who wins?</source>
        <translation>0 和 1 是 SG 值，还是表示胜负？</translation>
    </message>
    <message>
        <source>At %1, “%2”: %3</source>
        <translation>%1，“%2”：%3</translation>
    </message>
    <message>
        <source>It could also be read with: %1.</source>
        <translation>也可以这样读：%1。</translation>
    </message>
    <message>
        <source>a count</source>
        <translation>先给个数</translation>
    </message>
    <message>
        <source>a count at the start of each line</source>
        <translation>每行开头是个数</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>The root is the one vertex that is nobody’s child.</source>
        <translation>根是唯一没有父节点的顶点。</translation>
    </message>
    <message>
        <source>This is no tree: there is a cycle, or an edge with no path to the ground.</source>
        <translation>这不是一棵树：有环，或有边与地面不连通。</translation>
    </message>
    <message>
        <source>a list of neighbours for each vertex</source>
        <translation>每个顶点的邻接表</translation>
    </message>
    <message>
        <source>an adjacency matrix</source>
        <translation>邻接矩阵</translation>
    </message>
    <message>
        <source>a parent for each vertex</source>
        <translation>每个顶点的父节点</translation>
    </message>
    <message>
        <source>all values in one list</source>
        <translation>所有值排成一个列表</translation>
    </message>
    <message>
        <source>the lines as a grid</source>
        <translation>各行组成网格</translation>
    </message>
    <message>
        <source>an index before each value</source>
        <translation>每个值前有下标</translation>
    </message>
    <message>
        <source>indices above the values</source>
        <translation>下标在值的上一行</translation>
    </message>
    <message>
        <source>an index before each line</source>
        <translation>每行前有下标</translation>
    </message>
    <message>
        <source>The text gave the indices.</source>
        <translation>文本给出了下标。</translation>
    </message>
    <message>
        <source>1 stalk</source>
        <translation>1 条链</translation>
    </message>
    <message>
        <source>%1 stalks</source>
        <translation>%1 条链</translation>
    </message>
    <message>
        <source>stalks</source>
        <translation>链</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1（按%2读取）</translation>
    </message>
    <message>
        <source>unread</source>
        <translation>未读取</translation>
    </message>
    <message>
        <source>data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>index</source>
        <translation>下标</translation>
    </message>
    <message>
        <source>header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Line %1 is no data, and is left out.</source>
        <translation>第 %1 行不是数据，已略去。</translation>
    </message>
    <message>
        <source>Lines %1 to %2 are no data, and are left out.</source>
        <translation>第 %1 到 %2 行不是数据，已略去。</translation>
    </message>
    <message>
        <source>Column %1 is left out.</source>
        <translation>第 %1 列已略去。</translation>
    </message>
    <message>
        <source>The last line of numbers ends the input.</source>
        <translation>最后一行数字表示输入结束。</translation>
    </message>
    <message>
        <source>a count, and a parameter that is left out</source>
        <translation>一个数量和一个被略去的参数</translation>
    </message>
    <message>
        <source>Some numbers on line %1 are no data, and are left out.</source>
        <translation>第 %1 行中有些数不是数据，已略去。</translation>
    </message>
    <message>
        <source>The values are named for losing. If True or 1 is a loss there, flip them (flip=1).</source>
        <translation>这些值的名称表示“必败”。如果其中 True 或 1 表示必败，请将其反转（flip=1）。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>the length and the numbers first</source>
        <translation>长度和各个数写在前面</translation>
    </message>
    <message>
        <source>one input of the script</source>
        <translation>脚本的一组输入</translation>
    </message>
    <message>
        <source>the script’s input</source>
        <translation>脚本的输入</translation>
    </message>
    <message>
        <source>Read %1 examples, with the fields %2.</source>
        <translation>读入了 %1 个样例，各项为 %2。</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>xor</source>
        <translation>异或和</translation>
    </message>
    <message>
        <source>Make this move</source>
        <translation>走这一步</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>In the notation of docs/notation.md, or - to read it from standard input.</source>
        <translation>按 docs/notation.md 的记法书写；写 - 则从标准输入读取。</translation>
    </message>
    <message>
        <source>Give up after N seconds; 0 for never.</source>
        <translation>N 秒后放弃；0 表示不限时。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>%1 takes %2 and %3. Put each in quotes if it holds spaces.</source>
        <translation>%1 需要 %2 和 %3。含空格时请加引号。</translation>
    </message>
    <message>
        <source>%1 takes one %2. Put it in quotes if it holds spaces.</source>
        <translation>%1 需要一个 %2。含空格时请加引号。</translation>
    </message>
    <message>
        <source>%1 has neither a sequence nor a grid of values.</source>
        <translation>%1 既没有数列，也没有网格。</translation>
    </message>
    <message>
        <source>%1 is not played on heaps or a row of coins, so it has no sequence of values.</source>
        <translation>%1 不是在石子堆或一排硬币上进行的，所以没有 SG 数列。</translation>
    </message>
    <message>
        <source>%1 is not played on pairs or a board, so it has no grid.</source>
        <translation>%1 不是在数对或棋盘上进行的，所以没有网格。</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>必须给出 --%1。</translation>
    </message>
    <message>
        <source>--%1 must be at least %2.</source>
        <translation>--%1 至少为 %2。</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>The table was read as a grid of %1 × %2. Use the command grid, or add list=1.</source>
        <translation>这张表被读作 %1 × %2 的网格。请使用 grid 命令，或加上 list=1。</translation>
    </message>
    <message>
        <source>Computing: %1%</source>
        <translation>计算中：%1%</translation>
    </message>
    <message>
        <source>A file, or - for standard input.</source>
        <translation>文件名，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>--%1 must be at most %2.</source>
        <translation>--%1 不能超过 %2。</translation>
    </message>
    <message>
        <source>This script is played on “%1”, so it has neither a sequence nor a grid. The command list prints its answers.</source>
        <translation>这个脚本的输入是“%1”，因此既没有数列也没有网格。可用 list 命令打印它的答案。</translation>
    </message>
    <message>
        <source>This table holds examples that make no whole list or grid. The commands list, guess and check read it.</source>
        <translation>这张表里的样例不构成完整的数列或网格。可以用 list、guess 和 check 命令读取。</translation>
    </message>
    <message>
        <source>With --run, check needs a rule, and list and guess need --input, such as --input &quot;list number&quot;.</source>
        <translation>使用 --run 时，check 需要一个规则，list 和 guess 需要 --input，例如 --input &quot;list number&quot;。</translation>
    </message>
    <message>
        <source>Keep long tables in this folder, and go on from them.</source>
        <translation>把耗时长的表保存在此文件夹中，并从中接着计算。</translation>
    </message>
    <message>
        <source>--cache needs a folder that can be written to, and “%1” is none.</source>
        <translation>--cache 需要一个可写入的文件夹，而“%1”不是。</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>At %1: %2</source>
        <translation>位于 %1：%2</translation>
    </message>
    <message>
        <source>Expected an object.</source>
        <translation>这里应为对象。</translation>
    </message>
    <message>
        <source>Expected a list.</source>
        <translation>这里应为列表。</translation>
    </message>
    <message>
        <source>Expected text.</source>
        <translation>这里应为文本。</translation>
    </message>
    <message>
        <source>Expected a number.</source>
        <translation>这里应为数字。</translation>
    </message>
    <message>
        <source>Expected a whole number from %1 to %2.</source>
        <translation>这里应为 %1 到 %2 的整数。</translation>
    </message>
    <message>
        <source>Expected true or false.</source>
        <translation>这里应为 true 或 false。</translation>
    </message>
    <message>
        <source>Expected one of: %1.</source>
        <translation>这里应为以下之一：%1。</translation>
    </message>
</context>
<context>
    <name>LatticeProofs</name>
    <message>
        <source>From %1 a move reaches %2, which is P, so it is N.</source>
        <translation>从 %1 能走到必败态 %2，所以它是 N。</translation>
    </message>
    <message>
        <source>Every move from %1 reaches N, so it is P.</source>
        <translation>从 %1 只能走到 N，所以它是 P。</translation>
    </message>
    <message>
        <source>%1 has no move, which makes it %2.</source>
        <translation>%1 无步可走，所以它是 %2。</translation>
    </message>
    <message>
        <source>The cells with a + b = %1 move only to labelled cells. %2</source>
        <translation>a + b = %1 的格子只能走到已标好的格子。%2</translation>
    </message>
    <message>
        <source>(0, 0) is P. It shadows its row, its column and its diagonal: every cell there can move to it, and is N.</source>
        <translation>(0, 0) 是 P。它遮住所在的行、列和对角线：那里的格子都能走到它，都是 N。</translation>
    </message>
    <message>
        <source>%1 is the next free cell: %2 is the least number not yet used, and %3 the next free diagonal. It is P, as is its mirror image.</source>
        <translation>下一个空格是 %1：%2 是还没用过的最小的数，%3 是下一条空着的对角线。它和它的镜像都是 P。</translation>
    </message>
    <message>
        <source>So the k-th pair has b = a + k, and every positive number is an a or a b exactly once.</source>
        <translation>所以第 k 对满足 b = a + k，而且每个正整数恰好在 a 或 b 中出现一次。</translation>
    </message>
    <message>
        <source>That makes α the golden ratio. By Beatty’s theorem ⌊kφ⌋ and ⌊kφ⌋ + k do use every number once, so they are the pairs.</source>
        <translation>由此 α 就是黄金分割比。根据 Beatty 定理，⌊kφ⌋ 和 ⌊kφ⌋ + k 确实把每个数各用一次，所以它们就是奇异局势。</translation>
    </message>
    <message>
        <source>If a grows like αk, then a share 1/α of all numbers is an a, and a share 1/(α + 1) is a b. The two shares must add up to 1.</source>
        <translation>如果 a 按 αk 增长，那么所有数中有 1/α 是某个 a，有 1/(α + 1) 是某个 b。这两个比例之和必须是 1。</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>--size must be like 1600x1000, with sides from %1 to %2.</source>
        <translation>--size 应形如 1600x1000，边长在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>An explorer for combinatorial games.</source>
        <translation>组合博弈探索器。</translation>
    </message>
    <message>
        <source>A position, such as &quot;wythoff: 3 5&quot;, or a deck.</source>
        <translation>一个局面（如 &quot;wythoff: 3 5&quot;）或一份讲义。</translation>
    </message>
    <message>
        <source>The size of the export (default 1500x1000).</source>
        <translation>导出的尺寸（默认 1500x1000）。</translation>
    </message>
    <message>
        <source>Leave the answers out of the export.</source>
        <translation>导出时不含答案。</translation>
    </message>
    <message>
        <source>The language: en or zh_CN.</source>
        <translation>语言：en 或 zh_CN。</translation>
    </message>
    <message>
        <source>Start presenting.</source>
        <translation>开始放映。</translation>
    </message>
    <message>
        <source>The language must be en or zh_CN.</source>
        <translation>语言必须是 en 或 zh_CN。</translation>
    </message>
    <message>
        <source>Work was left unsaved when Nimscope last ended. The File menu recovers it.</source>
        <translation>上次退出时有未保存的内容，可从“文件”菜单恢复。</translation>
    </message>
    <message>
        <source>--seconds must be a whole number; 0 for never.</source>
        <translation>--seconds 必须是整数；0 表示不限时。</translation>
    </message>
    <message>
        <source>Give each exported scene N seconds (default %1); 0 for no limit.</source>
        <translation>导出时每个场景最多计算 N 秒（默认 %1）；0 表示不限时。</translation>
    </message>
    <message>
        <source>There is no display. --export and nimscope-cli need none.</source>
        <translation>没有可用的显示器。--export 和 nimscope-cli 不需要显示器。</translation>
    </message>
    <message>
        <source>The encoding of the file, such as GB18030 (default UTF-8).</source>
        <translation>文件的编码，例如 GB18030（默认 UTF-8）。</translation>
    </message>
    <message>
        <source>There is no encoding “%1”.</source>
        <translation>没有“%1”这种编码。</translation>
    </message>
    <message>
        <source>The name must end in .png, .svg, .pdf, .tex or .html.</source>
        <translation>文件名必须以 .png、.svg、.pdf、.tex 或 .html 结尾。</translation>
    </message>
    <message>
        <source>--slides needs a name that ends in .pdf.</source>
        <translation>使用 --slides 时，文件名必须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>--bare writes one picture, so it cannot make slides or a web page.</source>
        <translation>--bare 只导出一张图，不能用来生成幻灯片或网页。</translation>
    </message>
    <message>
        <source>Write the picture as PNG, SVG, PDF or TikZ (.tex), or a deck as PDF or HTML, and exit.</source>
        <translation>把图导出为 PNG、SVG、PDF 或 TikZ（.tex），或把讲义导出为 PDF 或 HTML，然后退出。</translation>
    </message>
    <message>
        <source>Export a PDF with one page for each step.</source>
        <translation>导出每一步占一页的 PDF。</translation>
    </message>
    <message>
        <source>Export the picture alone, cropped.</source>
        <translation>只导出图本身，并裁去空白。</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>winning move</source>
        <translation>必胜的一步</translation>
    </message>
    <message>
        <source>option</source>
        <translation>可走到</translation>
    </message>
    <message>
        <source>P: second player wins</source>
        <translation>P：后手必胜</translation>
    </message>
    <message>
        <source>either cuts</source>
        <translation>双方可删</translation>
    </message>
    <message>
        <source>Right cuts</source>
        <translation>右方可删</translation>
    </message>
    <message>
        <source>Left cuts</source>
        <translation>左方可删</translation>
    </message>
    <message>
        <source>N: first player wins</source>
        <translation>N：先手必胜</translation>
    </message>
    <message>
        <source>R: Right wins</source>
        <translation>R：右方必胜</translation>
    </message>
    <message>
        <source>L: Left wins</source>
        <translation>L：左方必胜</translation>
    </message>
    <message>
        <source>cells of value %1</source>
        <translation>值为 %1 的格子</translation>
    </message>
</context>
<context>
    <name>ListCommand</name>
    <message>
        <source>Prints each input in a range, smallest first, with its answer.</source>
        <translation>从小到大打印范围内的每组输入及其答案。</translation>
    </message>
    <message>
        <source>Print only the inputs with this outcome.</source>
        <translation>只打印胜负为该结果的输入。</translation>
    </message>
    <message>
        <source>Print Grundy values in place of P and N.</source>
        <translation>打印 SG 值，而不是 P 和 N。</translation>
    </message>
    <message>
        <source>This game has outcomes, but no values.</source>
        <translation>这个游戏只有胜负，没有值。</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>There is no command “%1”.
%2</source>
        <translation>没有“%1”这个命令。
%2</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>无法写出结果。</translation>
    </message>
    <message>
        <source>Usage: nimscope-cli COMMAND ...

  solve POSITION [--max-moves N] [--json]            who wins, the value, the winning moves
  values RULE --to N [--from M] [--format FORMAT]    the values of single heaps
  grid RULE --size N [--format csv|outcomes]         the values of pairs
  list RULE [--length A..B] [--items A..B] ...       each input, with its answer
  period RULE [--limit N] [--json]                   the period of the values
  quotient RULE [--to N] [--json]                    the misère quotient of a game on heaps
  guess RULE [RANGES] [--format cpp] [--json]        formulas that fit, or a program
  check RULE FORMULA|--run PROGRAM [RANGES] [--json] the first counterexample
  survey FAMILY NAME=RANGE... [--limit N]            the periods of a whole family
  import FILE --as tree|graph|heaps|coins|stalks     a judge’s sample as positions

Example: nimscope-cli solve &quot;subtract(2,4,7): 10^18&quot;
COMMAND --help says more. Exit status: 0 done, 1 counterexample, 2 bad input, 3 a limit was reached.</source>
        <translation>用法：nimscope-cli 命令 ...

  solve 局面 [--max-moves N] [--json]              谁必胜、值和必胜走法
  values 规则 --to N [--from M] [--format 格式]    单堆的值
  grid 规则 --size N [--format csv|outcomes]       数对的值
  list 规则 [--length A..B] [--items A..B] ...     每个输入及其答案
  period 规则 [--limit N] [--json]                 值的周期
  quotient 规则 [--to N] [--json]                  堆游戏的反常商
  guess 规则 [范围] [--format cpp] [--json]        符合的公式，或程序
  check 规则 公式|--run 程序 [范围] [--json]       第一个反例
  survey 游戏族 名称=范围... [--limit N]           整族游戏的周期
  import 文件 --as tree|graph|heaps|coins|stalks   把题目样例读成局面

例如：nimscope-cli solve &quot;subtract(2,4,7): 10^18&quot;
“命令 --help”有更多说明。退出码：0 完成，1 有反例，2 输入有误，3 达到上限。</translation>
    </message>
</context>
<context>
    <name>MarkdownReader</name>
    <message>
        <source>The text is too long, so its end is left out. Split the scene.</source>
        <translation>正文过长，末尾未显示。请拆分这个场景。</translation>
    </message>
    <message>
        <source>{{%1}} is no live value, so it is shown as typed.</source>
        <translation>{{%1}} 不是实时值，因此按原样显示。</translation>
    </message>
    <message>
        <source>The formula %1 is shown as typed. %2</source>
        <translation>公式 %1 按原样显示。%2</translation>
    </message>
    <message>
        <source>The image %1 is not shown. It must be a PNG or a JPEG that the deck holds, outside any table: use Insert &gt; Image.</source>
        <translation>图片 %1 未显示。图片必须是讲义自带的 PNG 或 JPEG，且不能放在表格里：请使用“插入 &gt; 图片”。</translation>
    </message>
</context>
<context>
    <name>MatchWords</name>
    <message>
        <source>First player to move</source>
        <translation>轮到先手</translation>
    </message>
    <message>
        <source>Second player to move</source>
        <translation>轮到后手</translation>
    </message>
    <message>
        <source>Paused at the computer’s move</source>
        <translation>已暂停，轮到电脑</translation>
    </message>
    <message>
        <source>Computer to move</source>
        <translation>轮到电脑</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>%1: Left (blue)</source>
        <translation>%1：左方（蓝）</translation>
    </message>
    <message>
        <source>%1: Right (red)</source>
        <translation>%1：右方（红）</translation>
    </message>
    <message>
        <source>The game is drawn</source>
        <translation>本局是平局</translation>
    </message>
    <message>
        <source>The computer has won</source>
        <translation>电脑赢了</translation>
    </message>
    <message>
        <source>You have won</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>Left has won</source>
        <translation>左方获胜</translation>
    </message>
    <message>
        <source>Right has won</source>
        <translation>右方获胜</translation>
    </message>
    <message>
        <source>The first player has won</source>
        <translation>先手赢了</translation>
    </message>
    <message>
        <source>The second player has won</source>
        <translation>后手赢了</translation>
    </message>
    <message>
        <source>The points are level.</source>
        <translation>双方得分相同。</translation>
    </message>
    <message>
        <source>The first player leads by %1.</source>
        <translation>先手领先 %1 分。</translation>
    </message>
    <message>
        <source>The second player leads by %1.</source>
        <translation>后手领先 %1 分。</translation>
    </message>
    <message>
        <source>The computer leads by %1.</source>
        <translation>电脑领先 %1 分。</translation>
    </message>
    <message>
        <source>You lead by %1.</source>
        <translation>你领先 %1 分。</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>First</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>后手</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation>%1. %2：%3</translation>
    </message>
    <message>
        <source>The rule ends the game here.</source>
        <translation>按照规则，游戏到此结束。</translation>
    </message>
    <message>
        <source>Every part is worth 0, and whoever brings that about loses.</source>
        <translation>每个部分的 SG 值都是 0 了，走成这样的一方输。</translation>
    </message>
    <message>
        <source>No move is left, and whoever made the last move loses.</source>
        <translation>已经无法再走，走最后一步的一方输。</translation>
    </message>
    <message>
        <source>No move is left, and whoever cannot move loses.</source>
        <translation>已经无法再走，轮到走的一方输。</translation>
    </message>
    <message>
        <source>%1 The game was decided by a mistake at move %2: %3.</source>
        <translation>%1胜负是由第 %2 步的失误决定的：%3。</translation>
    </message>
    <message>
        <source>%1 The winner made no mistake, so the loser never had a chance.</source>
        <translation>%1胜方没有失误，所以负方始终没有机会。</translation>
    </message>
</context>
<context>
    <name>MathReader</name>
    <message>
        <source>%1 is out of place.</source>
        <translation>%1 的位置不对。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>嵌套过深。</translation>
    </message>
    <message>
        <source>It ends too soon.</source>
        <translation>公式没有写完。</translation>
    </message>
    <message>
        <source>A bracket must follow \left and \right.</source>
        <translation>\left 和 \right 后面必须是括号。</translation>
    </message>
    <message>
        <source>%1 is not in the subset.</source>
        <translation>不支持 %1。</translation>
    </message>
</context>
<context>
    <name>NumberLinePainter</name>
    <message>
        <source>%1 is the first number on the way down the tree that lies between Left’s options and Right’s.</source>
        <translation>沿着树往下走，第一个落在左方选项与右方选项之间的数是 %1。</translation>
    </message>
    <message>
        <source>%1 is no number: none lies between the options. Play stops at %2 if Left starts, and at %3 if Right does.</source>
        <translation>%1 不是数：双方选项之间没有任何数。左方先走则停在 %2，右方先走则停在 %3。</translation>
    </message>
    <message>
        <source>Left’s best: %1</source>
        <translation>左方最优：%1</translation>
    </message>
    <message>
        <source>Right’s best: %1</source>
        <translation>右方最优：%1</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>%1…%2 [%3 digits]</source>
        <translation>%1…%2［共 %3 位］</translation>
    </message>
</context>
<context>
    <name>Pace</name>
    <message>
        <source> · %1 a second · about %2 s left</source>
        <translation> · 每秒 %1 个 · 约剩 %2 秒</translation>
    </message>
    <message>
        <source> · %1 a second · about %2 min left</source>
        <translation> · 每秒 %1 个 · 约剩 %2 分钟</translation>
    </message>
</context>
<context>
    <name>PartBesideHeap</name>
    <message>
        <source>This part is worth %1. Like a Nim heap of %1, it has a move to each smaller value, and none to %1.</source>
        <translation>这个部分的 SG 值是 %1。它和一堆 %1 颗的 Nim 一样，能走到每个更小的值，却走不到 %1。</translation>
    </message>
    <message>
        <source>Put it beside a Nim heap of %1. The second player will keep the two values equal.</source>
        <translation>在它旁边放一堆 %1 颗的 Nim。后手的办法是让两边的值始终相等。</translation>
    </message>
    <message>
        <source>If the first player lowers one of the two, say to %1, the other has a move to that value too.</source>
        <translation>如果先手把其中一边变小，比如变成 %1，那么另一边也有一步能走到这个值。</translation>
    </message>
    <message>
        <source>The second player makes that move, and the values are equal again.</source>
        <translation>后手就走这一步，两边的值又相等了。</translation>
    </message>
    <message>
        <source>Unlike a heap, this part can also rise. But from a higher value there is always a move back to %1.</source>
        <translation>与 Nim 不同，这个部分的值还可能变大。但是从更大的值出发，总有一步能回到 %1。</translation>
    </message>
    <message>
        <source>The second player moves back, and the values are equal again.</source>
        <translation>后手把它走回去，两边的值又相等了。</translation>
    </message>
    <message>
        <source>The game must end, and the second player always has a reply. So this sum is P, and the part acts as a heap of %1.</source>
        <translation>游戏一定会结束，而后手总有应着。所以这个和是必败态，这个部分就相当于一堆 %1 颗的 Nim。</translation>
    </message>
    <message>
        <source>No move from this part raises its value. Choose one where a move does, such as subtract(2,4,7): 11.</source>
        <translation>这个部分没有能让 SG 值变大的走法。请换一个有这种走法的局面，例如 subtract(2,4,7): 11。</translation>
    </message>
    <message>
        <source>This part is worth %1, because no move reaches %1. That does not forbid a move to a higher value.</source>
        <translation>这个部分的 SG 值是 %1，因为没有哪一步能走到 %1。但它仍然可能走到更大的值。</translation>
    </message>
    <message>
        <source>Beside a Nim heap of %1 the xor is 0, so the player to move should lose.</source>
        <translation>旁边放一堆 %1 颗的 Nim，异或和就是 0，所以轮到走的一方应该会输。</translation>
    </message>
    <message>
        <source>That player tries a move which Nim does not have, and raises the value to %1.</source>
        <translation>他试了一种 Nim 里没有的走法，把 SG 值变大到 %1。</translation>
    </message>
    <message>
        <source>A value of %1 means that each smaller value is one move away. The opponent goes back to %2.</source>
        <translation>SG 值是 %1，就说明每个更小的值都能一步走到。于是对手把它走回 %2。</translation>
    </message>
    <message>
        <source>The xor is 0 again, and two moves are used up. The game must end, so raising only delays the loss.</source>
        <translation>异或和又成了 0，而且已经用掉两步。游戏一定会结束，所以把值变大只能拖延失败。</translation>
    </message>
    <message>
        <source>the values one move away</source>
        <translation>一步能走到的 SG 值</translation>
    </message>
</context>
<context>
    <name>PartsPainter</name>
    <message>
        <source>steps to the end: the first player moves at odd ones</source>
        <translation>到终局的步数：奇数步由先手走</translation>
    </message>
    <message>
        <source>equals a Nim heap of</source>
        <translation>等价的 Nim 堆</translation>
    </message>
    <message>
        <source>xor</source>
        <translation>异或和</translation>
    </message>
    <message>
        <source>columns mod %1</source>
        <translation>各位之和 mod %1</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>value</source>
        <translation>SG 值</translation>
    </message>
</context>
<context>
    <name>Patterns</name>
    <message>
        <source>Period %1</source>
        <translation>循环节 %1</translation>
    </message>
    <message>
        <source>Period %1, saltus %2</source>
        <translation>循环节 %1，每轮增加 %2</translation>
    </message>
    <message>
        <source>otherwise %1</source>
        <translation>否则为 %1</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>P at %1, …, which grow as powers of %2</source>
        <translation>必败态为 %1, …，按 %2 的幂增长</translation>
    </message>
    <message>
        <source>P at %1, …, a linear recurrence</source>
        <translation>必败态为 %1, …，满足线性递推</translation>
    </message>
    <message>
        <source>A formula for the P cells</source>
        <translation>必败格的公式</translation>
    </message>
    <message>
        <source>A formula for the values</source>
        <translation>SG 值的公式</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>已证明</translation>
    </message>
    <message>
        <source>Observed up to %1</source>
        <translation>观察到 %1 为止</translation>
    </message>
    <message>
        <source>%1, … (%2 in all)</source>
        <translation>%1, …（共 %2 个）</translation>
    </message>
    <message>
        <source>%1 where %4 mod %2 = %3</source>
        <translation>%1（当 %4 mod %2 = %3）</translation>
    </message>
    <message>
        <source>P where %3 mod %1 is %2</source>
        <translation>%3 mod %1 为 %2 时必败</translation>
    </message>
    <message>
        <source>%1, for %3 ≥ %2</source>
        <translation>%1（%3 ≥ %2）</translation>
    </message>
    <message>
        <source>%1, from %3 = %2</source>
        <translation>%1，从 %3 = %2 起</translation>
    </message>
    <message>
        <source>%1. Exceptions: %3 = %2</source>
        <translation>%1。例外：%3 = %2</translation>
    </message>
    <message>
        <source>The P cells keep to rays with %2 / %3 near %1</source>
        <translation>必败格分布在 %2 / %3 约为 %1 的射线上</translation>
    </message>
    <message>
        <source>Fitted on %1, tested on %2 larger</source>
        <translation>拟合了 %1 组，验证了更大的 %2 组</translation>
    </message>
    <message>
        <source>These %1 inputs are too few, or too much alike, to tell a pattern from chance.</source>
        <translation>这 %1 个输入太少或太相似，分不清是规律还是巧合。</translation>
    </message>
    <message>
        <source>No pattern found up to %1.</source>
        <translation>到 %1 为止没有发现规律。</translation>
    </message>
    <message>
        <source>No formula found that fits all %1 inputs.</source>
        <translation>没有找到符合全部 %1 个输入的公式。</translation>
    </message>
    <message>
        <source>This formula cannot be printed as C++: it has a loop, a board or a graph, or rests on values that it does not give.</source>
        <translation>这个公式无法输出为 C++：它含有循环、棋盘或图，或者依赖它自己给不出的值。</translation>
    </message>
    <message>
        <source>Heaps can be added only with a formula for the Grundy values.</source>
        <translation>只有 SG 值的公式才能对多堆取异或。</translation>
    </message>
    <message>
        <source>It fails on %1 of %2 inputs: %3 = %4.</source>
        <translation>它在 %2 个输入中的 %1 个上不成立：%3 = %4。</translation>
    </message>
    <message>
        <source>%1 Those are just the inputs where %2.</source>
        <translation>%1这些恰好是满足 %2 的输入。</translation>
    </message>
    <message>
        <source>%1 In each of those %2; so it is in %3 others.</source>
        <translation>%1它们都满足 %2；另有 %3 个输入也满足。</translation>
    </message>
    <message>
        <source>Of the first %1 heaps, %2 are rare, the last at %3. A rare value has an even number of bits under the mask %4.</source>
        <translation>前 %1 个堆中有 %2 个是稀有的，最后一个是 %3。稀有值在掩码 %4 下有偶数个 1。</translation>
    </message>
    <message>
        <source>Of the first %1 heaps, %2 are rare, the last at %3. Whether a heap is rare depends on the parity of its size, and of its value’s bits under the mask %4.</source>
        <translation>前 %1 个堆中有 %2 个是稀有的，最后一个是 %3。一个堆是否稀有，取决于堆大小的奇偶，以及它的值在掩码 %4 下 1 的个数的奇偶。</translation>
    </message>
</context>
<context>
    <name>PlotPainter</name>
    <message>
        <source>preperiod %1</source>
        <translation>前导段 %1</translation>
    </message>
    <message>
        <source>period %1, proved</source>
        <translation>循环节 %1，已证明</translation>
    </message>
    <message>
        <source>period %1, observed</source>
        <translation>循环节 %1，仅为观察</translation>
    </message>
    <message>
        <source>%1 rising by %2</source>
        <translation>%1，每轮增加 %2</translation>
    </message>
    <message>
        <source>◇ the pinned game</source>
        <translation>◇ 固定的游戏</translation>
    </message>
    <message>
        <source>steps to the end</source>
        <translation>到终局的步数</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>胜负</translation>
    </message>
    <message>
        <source>heap size n</source>
        <translation>石子数 n</translation>
    </message>
    <message>
        <source>winning moves: solid for Left, dashed for Right</source>
        <translation>必胜的走法：实线为左方，虚线为右方</translation>
    </message>
    <message>
        <source>value G(%1)</source>
        <translation>SG 值 G(%1)</translation>
    </message>
    <message>
        <source>□ Rare under the mask %1. Among %2 heaps, the last is %3.</source>
        <translation>□ 掩码 %1 下的稀有值；前 %2 个堆中最后一个是 %3</translation>
    </message>
    <message>
        <source>Each column holds %1 heaps. A stronger colour means more of them.</source>
        <translation>每列含 %1 个堆；颜色越深，取该值的堆越多。</translation>
    </message>
</context>
<context>
    <name>Positions</name>
    <message>
        <source>Take %1 from the first</source>
        <translation>从第一堆取 %1</translation>
    </message>
    <message>
        <source>Take %1 from the second</source>
        <translation>从第二堆取 %1</translation>
    </message>
    <message>
        <source>Take %1 from both</source>
        <translation>两堆各取 %1</translation>
    </message>
    <message>
        <source>Take %1 and %2</source>
        <translation>分别取 %1 和 %2</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分堆</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>把 %1 分开</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>取 %1</translation>
    </message>
    <message>
        <source>Take %1 from %2</source>
        <translation>从 %2 中取 %1</translation>
    </message>
    <message>
        <source>%1 and split</source>
        <translation>%1 并分堆</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移去 %1</translation>
    </message>
    <message>
        <source>Move from %1</source>
        <translation>从 %1 走一步</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>变为 %1</translation>
    </message>
    <message>
        <source>Turn at %1</source>
        <translation>翻转 %1</translation>
    </message>
    <message>
        <source>Turn a = %1 by b = %2</source>
        <translation>翻转 a = %1 与 b = %2 的交点</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>删边 %1</translation>
    </message>
    <message>
        <source>Move from %1 to %2</source>
        <translation>从 %1 走到 %2</translation>
    </message>
    <message>
        <source>1 head</source>
        <translation>1 枚正面</translation>
    </message>
    <message>
        <source>%1 heads</source>
        <translation>%1 枚正面</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>1 edge</source>
        <translation>1 条边</translation>
    </message>
    <message>
        <source>%1 edges</source>
        <translation>%1 条边</translation>
    </message>
    <message>
        <source>Heap of %1</source>
        <translation>一堆 %1 颗</translation>
    </message>
    <message>
        <source>Heaps %1</source>
        <translation>各堆 %1</translation>
    </message>
    <message>
        <source>Coins %1</source>
        <translation>硬币 %1</translation>
    </message>
    <message>
        <source>Board with %1</source>
        <translation>棋盘，%1</translation>
    </message>
    <message>
        <source>Token %1</source>
        <translation>棋子%1</translation>
    </message>
    <message>
        <source>Graph of %1</source>
        <translation>%1的图</translation>
    </message>
    <message>
        <source>Sum of %1 parts</source>
        <translation>%1 个部分的和</translation>
    </message>
    <message>
        <source>Nothing left</source>
        <translation>已无剩余</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>局面 %1</translation>
    </message>
    <message>
        <source>Heap of %1, with a cap of %2</source>
        <translation>一堆 %1 颗，至多取 %2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>%1  →  %2</source>
        <translation>%1，剩下 %2</translation>
    </message>
    <message>
        <source>Cut green %1</source>
        <translation>删绿边 %1</translation>
    </message>
    <message>
        <source>Cut blue %1</source>
        <translation>删蓝边 %1</translation>
    </message>
    <message>
        <source>Cut red %1</source>
        <translation>删红边 %1</translation>
    </message>
    <message>
        <source>Stalk %1</source>
        <translation>链 %1</translation>
    </message>
    <message>
        <source>Win at once</source>
        <translation>直接获胜</translation>
    </message>
    <message>
        <source>Lose at once</source>
        <translation>直接落败</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得 %1 分</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 和 </translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>走到 %1</translation>
    </message>
    <message>
        <source>Cover %1 and %2</source>
        <translation>覆盖 %1 和 %2</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>Expected the name of a game, such as nim or wythoff.</source>
        <translation>这里应为游戏名，如 nim 或 wythoff。</translation>
    </message>
    <message>
        <source>There is no game called “%1”.</source>
        <translation>没有叫“%1”的游戏。</translation>
    </message>
    <message>
        <source>There is no game called “%1”. Did you mean %2?</source>
        <translation>没有叫“%1”的游戏。是不是 %2？</translation>
    </message>
    <message>
        <source>Expected brackets after the name, as in %1.</source>
        <translation>名字后面应有括号，如 %1。</translation>
    </message>
    <message>
        <source>Too many arguments: write it like %1.</source>
        <translation>参数太多：请写成 %1 的形式。</translation>
    </message>
    <message>
        <source>Expected a closing bracket.</source>
        <translation>缺少右括号。</translation>
    </message>
    <message>
        <source>Expected a colon between the rule and its state.</source>
        <translation>规则和状态之间应有冒号。</translation>
    </message>
    <message>
        <source>Expected nothing more, but found “%1”.</source>
        <translation>这里应当结束，却出现了“%1”。</translation>
    </message>
    <message>
        <source>Expected one rule, with no state and no sum.</source>
        <translation>这里应为单个规则，不带状态，也不能是和。</translation>
    </message>
    <message>
        <source>Expected a whole number, such as 12, 1e9 or 2^31-1.</source>
        <translation>这里应为整数，如 12、1e9 或 2^31-1。</translation>
    </message>
    <message>
        <source>Expected a heap size, such as 12 or 10^18.</source>
        <translation>这里应为石子数，如 12 或 10^18。</translation>
    </message>
    <message>
        <source>Expected a pair of heap sizes, such as 3 5 or (3,5).</source>
        <translation>这里应为一对石子数，如 3 5 或 (3,5)。</translation>
    </message>
    <message>
        <source>This game is played on pairs: expected a second number.</source>
        <translation>这个游戏在数对上进行：还缺第二个数。</translation>
    </message>
    <message>
        <source>A number here cannot be negative.</source>
        <translation>这里的数不能为负。</translation>
    </message>
    <message>
        <source>Expected a whole number, with no decimal point.</source>
        <translation>这里应为整数，不能有小数点。</translation>
    </message>
    <message>
        <source>This comma could group digits or part two numbers. Remove it, or put a space after it.</source>
        <translation>这个逗号既可能是千位分隔符，也可能分隔两个数。请删去它，或在后面加空格。</translation>
    </message>
    <message>
        <source>This number is too long: the limit is %1 digits.</source>
        <translation>这个数太长：上限是 %1 位。</translation>
    </message>
    <message>
        <source>The numbers are too long: the limit is %1 digits in all.</source>
        <translation>这些数太长：总共最多 %1 位。</translation>
    </message>
    <message>
        <source>The number for %1 must be at least %2.</source>
        <translation>%1 至少为 %2。</translation>
    </message>
    <message>
        <source>Expected at least one amount: a number, a range such as 2..9, or a name such as squares.</source>
        <translation>至少要有一项：一个数、2..9 这样的范围，或 squares 这样的名字。</translation>
    </message>
    <message>
        <source>0 cannot be in the set: taking nothing would never end the game.</source>
        <translation>集合里不能有 0：什么都不取，游戏就永远不会结束。</translation>
    </message>
    <message>
        <source>This range runs backward: write the smaller number first.</source>
        <translation>范围写反了：较小的数写在前面。</translation>
    </message>
    <message>
        <source>A dash subtracts. For a range, write two dots, as in 1..5.</source>
        <translation>短横线表示减法。范围请用两个点，如 1..5。</translation>
    </message>
    <message>
        <source>There is no set called “%1”. The names are squares, primes, fibonacci, odd, even and powers(k).</source>
        <translation>没有叫“%1”的集合。可用的名字有 squares、primes、fibonacci、odd、even 和 powers(k)。</translation>
    </message>
    <message>
        <source>There is no set called “%1”. Did you mean %2?</source>
        <translation>没有叫“%1”的集合。是不是 %2？</translation>
    </message>
    <message>
        <source>Only numbers and ranges with an end can follow “except”.</source>
        <translation>“except”后面只能跟数和有限的范围。</translation>
    </message>
    <message>
        <source>Expected a step such as (1,2), or a slide such as (1,0)*.</source>
        <translation>这里应为 (1,2) 这样的一步，或 (1,0)* 这样的滑行。</translation>
    </message>
    <message>
        <source>(0,0) does not move the piece, so the game would never end.</source>
        <translation>(0,0) 不会移动棋子，游戏将永远不会结束。</translation>
    </message>
    <message>
        <source>Expected an octal code, such as 0.77 or 4.[3].</source>
        <translation>这里应为八进制代码，如 0.77 或 4.[3]。</translation>
    </message>
    <message>
        <source>A code’s digits are 0 to 9 and A to F.</source>
        <translation>代码的每一位是 0 到 9 或 A 到 F。</translation>
    </message>
    <message>
        <source>The digit before the point is for taking nothing, so it must split: 0, 4, 8 or C.</source>
        <translation>小数点前的一位表示不取石子，所以必须分堆：只能是 0、4、8 或 C。</translation>
    </message>
    <message>
        <source>Expected coins, such as THHT, or the places of the heads, such as 2 3.</source>
        <translation>这里应为硬币（如 THHT）或正面的位置（如 2 3）。</translation>
    </message>
    <message>
        <source>A coin is H or T.</source>
        <translation>硬币只能是 H 或 T。</translation>
    </message>
    <message>
        <source>Coins are counted from 1. If your places start at 0, add 1 to each.</source>
        <translation>硬币从 1 开始编号。如果你的位置从 0 开始，请各加 1。</translation>
    </message>
    <message>
        <source>Expected a rule on a row of coins, such as twins, ruler or turn(1..3).</source>
        <translation>这里应为一排硬币的规则，如 twins、ruler 或 turn(1..3)。</translation>
    </message>
    <message>
        <source>%1 cannot be in a sum: one of its moves changes several heaps, and its theorem gives no Grundy value to add.</source>
        <translation>%1 不能参与求和：它的一步会改变多堆，其定理也不给出可相加的 SG 值。</translation>
    </message>
    <message>
        <source>Expected an arc, such as 1&gt;2.</source>
        <translation>这里应为有向边，如 1&gt;2。</translation>
    </message>
    <message>
        <source>Expected an edge, such as 1-2.</source>
        <translation>这里应为一条边，如 1-2。</translation>
    </message>
    <message>
        <source>Expected a vertex: a number or a word.</source>
        <translation>这里应为顶点：一个数或一个词。</translation>
    </message>
    <message>
        <source>A vertex is a number, or a word that starts with a letter.</source>
        <translation>顶点是一个数，或以字母开头的词。</translation>
    </message>
    <message>
        <source>Expected a name, in double quotes if it holds a space or one of , ( ) + :</source>
        <translation>这里应为名字；若含空格或 , ( ) + : 之一，请加双引号。</translation>
    </message>
    <message>
        <source>There is no script or table of this kind called “%1”. The Game menu makes one.</source>
        <translation>没有叫“%1”的这类脚本或表格。可从“游戏”菜单新建。</translation>
    </message>
    <message>
        <source>The script has no parameters, so it has no “%1”.</source>
        <translation>脚本没有参数，所以没有“%1”。</translation>
    </message>
    <message>
        <source>Expected one of %2, an equals sign and a number, but found “%1”.</source>
        <translation>这里应为 %2 之一、等号和一个数，却出现了“%1”。</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 必须在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>The text is too long: the limit is %1 MB.</source>
        <translation>文本太长：上限是 %1 MB。</translation>
    </message>
    <message>
        <source>This list is too long: the limit is %1 items.</source>
        <translation>列表太长：最多 %1 项。</translation>
    </message>
    <message>
        <source>The text is not in UTF-8.</source>
        <translation>文本不是 UTF-8 编码。</translation>
    </message>
    <message>
        <source>The count is %1, but the number of cases that follow is %2.</source>
        <translation>给出的个数是 %1，但后面有 %2 组数据。</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>The work was stopped.</source>
        <translation>计算已停止。</translation>
    </message>
    <message>
        <source>The table is still being computed.</source>
        <translation>仍在打表。</translation>
    </message>
    <message>
        <source>The time limit of %1 s was reached.</source>
        <translation>已达到 %1 秒的时间上限。</translation>
    </message>
    <message>
        <source>The memory limit of %1 MB was reached.</source>
        <translation>已达到 %1 MB 的内存上限。</translation>
    </message>
    <message>
        <source>The system has no more memory to give.</source>
        <translation>系统内存不足。</translation>
    </message>
    <message>
        <source>Tables end at %1 values, and no proved period reaches further.</source>
        <translation>表最多有 %1 个值，也没有已证明的循环节可以延伸。</translation>
    </message>
    <message>
        <source>No period could be proved within the search limit of %1 values.</source>
        <translation>在 %1 个值的搜索上限内未能证明循环节。</translation>
    </message>
    <message>
        <source>Values need the table, which ends at %1 × %1 cells.</source>
        <translation>SG 值需要打表，而表最大为 %1 × %1 格。</translation>
    </message>
    <message>
        <source>There are too many moves to try each: the limit is %1.</source>
        <translation>走法太多，无法逐一尝试：上限是 %1。</translation>
    </message>
    <message>
        <source>That takes more than the limit of %1 coins.</source>
        <translation>这超过了 %1 枚硬币的上限。</translation>
    </message>
    <message>
        <source>Nim products end at %1 bits.</source>
        <translation>nim 积最多支持 %1 位。</translation>
    </message>
    <message>
        <source>The game has more than the limit of %1 positions.</source>
        <translation>游戏的局面数超过了上限 %1。</translation>
    </message>
    <message>
        <source>Play can go round a cycle here, and this convention has no meaning unless play ends.</source>
        <translation>这里的游戏可能绕圈，而这种规则只有在游戏必定结束时才有意义。</translation>
    </message>
    <message>
        <source>The table ends at index %1.</source>
        <translation>表格到下标 %1 为止。</translation>
    </message>
    <message>
        <source>A table has values but no moves, so it has no state, no sums and no conventions.</source>
        <translation>表格只有值而没有走法，所以没有状态，不能求和，也不能改胜负规则。</translation>
    </message>
    <message>
        <source>Sequences and pictures end at %1.</source>
        <translation>数列和图最多到 %1。</translation>
    </message>
    <message>
        <source>A colour is b (blue), r (red) or g (green), as in 1-2b, a-hub/r or stalk: BRG.</source>
        <translation>颜色用 b（蓝）、r（红）或 g（绿）表示，如 1-2b、a-hub/r 或 stalk: BRG。</translation>
    </message>
    <message>
        <source>Expected a bar between Left’s set and Right’s, as in partizan(1,3 | 2,3).</source>
        <translation>左方与右方的集合之间应有一条竖线，如 partizan(1,3 | 2,3)。</translation>
    </message>
    <message>
        <source>Partizan games have only normal play here: their values add up under no other convention.</source>
        <translation>不平等博弈在这里只支持普通规则：在其他规则下，它们的值不能相加。</translation>
    </message>
    <message>
        <source>The value’s game tree is deeper than the limit of %1 moves.</source>
        <translation>这个值的博弈树深度超过了 %1 步的上限。</translation>
    </message>
    <message>
        <source>The search for the value reached its limit of %1 steps.</source>
        <translation>求值的搜索达到了 %1 步的上限。</translation>
    </message>
    <message>
        <source>A coloured piece with cycles is searched, up to the limit of %1 edges.</source>
        <translation>带环的彩色连通块需要搜索，上限是 %1 条边。</translation>
    </message>
    <message>
        <source>Partizan heaps have game values up to the limit of %1.</source>
        <translation>不平等博弈的堆，最多只能求到 %1 的博弈值。</translation>
    </message>
    <message>
        <source>That needs Grundy values, and a partizan game has none.</source>
        <translation>这需要 SG 值，而不平等博弈没有 SG 值。</translation>
    </message>
    <message>
        <source>There is no data here: expected edges, heap sizes, coins or a table of values.</source>
        <translation>这里没有数据：应为边、石子数、硬币或数值表。</translation>
    </message>
    <message>
        <source>Expected the count of the next case.</source>
        <translation>这里应为下一组数据的计数。</translation>
    </message>
    <message>
        <source>The count is %1, but the number of edges that follow is %2: it counts neither them nor the vertices of a tree.</source>
        <translation>计数是 %1，但后面有 %2 条边：它既不是边数，也不是树的顶点数。</translation>
    </message>
    <message>
        <source>A vertex here is outside the count of %1.</source>
        <translation>这里有顶点超出了顶点数 %1 的范围。</translation>
    </message>
    <message>
        <source>This graph has no vertex “%1” to be its ground.</source>
        <translation>图中没有可作为地面的顶点“%1”。</translation>
    </message>
    <message>
        <source>%1 is not played on such data. Choose a rule such as %2.</source>
        <translation>%1 不适用于这种数据。请选择 %2 之类的规则。</translation>
    </message>
    <message>
        <source>The count is %1, but the number of items that follow is %2.</source>
        <translation>个数写的是 %1，但后面有 %2 个。</translation>
    </message>
    <message>
        <source>A spreadsheet may have rounded this number. Format its cell as text and enter all the digits, or write it like 10^18.</source>
        <translation>这个数可能已被电子表格舍入。请把单元格设为文本并输入全部数字，或者写成 10^18 的形式。</translation>
    </message>
    <message>
        <source>An edge is two vertices, and perhaps a colour, but this has %1. For more columns, add a header that names “from” and “to”, or give the columns their roles.</source>
        <translation>一条边是两个顶点，可再加一个颜色，但这里有 %1 项。如果有更多的列，请加上写有“from”和“to”的表头，或者指定各列的角色。</translation>
    </message>
    <message>
        <source>Write a product with its sign, as in 2*%1.</source>
        <translation>乘法要写出乘号，例如 2*%1。</translation>
    </message>
    <message>
        <source>This is text in another encoding, or no text at all. Choose its encoding in the preview, or with --encoding. Chinese Windows writes GB18030; try that first, and else windows-1252 or UTF-16LE.</source>
        <translation>这段文本用的是别的编码，或者根本不是文本。请在预览中或用 --encoding 选择编码。中文 Windows 使用 GB18030，请先试它，再试 windows-1252 或 UTF-16LE。</translation>
    </message>
    <message>
        <source>This is not valid %1: %2</source>
        <translation>这不是有效的 %1：%2</translation>
    </message>
    <message>
        <source>A bracket is never closed. Was the text cut short?</source>
        <translation>有一个括号没有闭合。文本是不是不完整？</translation>
    </message>
    <message>
        <source>A cell is empty here, so a value is missing.</source>
        <translation>这里有一个空单元格，缺了一个值。</translation>
    </message>
    <message>
        <source>“%1” cannot be read. Expected a whole number; in a table, one up to %2, or an outcome such as W, L, P or N.</source>
        <translation>无法读取“%1”。这里应当是整数；在表格中，应当是不超过 %2 的整数，或 W、L、P、N 这样的胜负。</translation>
    </message>
    <message>
        <source>It is not clear what “%1” is. Give its line or its column a role.</source>
        <translation>无法确定“%1”是什么。请指定它所在行或列的角色。</translation>
    </message>
    <message>
        <source>This line could be a title or an edge. Give it the role “comment” or “data”.</source>
        <translation>这一行可能是标题，也可能是一条边。请把它的角色指定为“注释”（comment）或“数据”（data）。</translation>
    </message>
    <message>
        <source>The number of items in this line is %1, but the lines around it have %2.</source>
        <translation>这一行有 %1 项，而周围各行有 %2 项。</translation>
    </message>
    <message>
        <source>This line does not fit the form or the role that it would need to have.</source>
        <translation>这一行不符合它应有的格式或角色。</translation>
    </message>
    <message>
        <source>Other edges are given from both ends, but that between %1 and %2 is not.</source>
        <translation>其他的边在两端都列出了，但 %1 和 %2 之间的边没有。</translation>
    </message>
    <message>
        <source>These parents make no tree: there must be one root, and no cycle.</source>
        <translation>这些父节点构不成一棵树：必须恰有一个根，并且没有环。</translation>
    </message>
    <message>
        <source>The table mixes numbers with outcomes, or two ways to write outcomes.</source>
        <translation>表格混用了数字和胜负，或者混用了两种胜负写法。</translation>
    </message>
    <message>
        <source>The lines look like pairs of an index and a value, but the index %1 is missing.</source>
        <translation>这些行像是下标和值的数对，但缺少下标 %1。</translation>
    </message>
    <message>
        <source>The lines look like pairs of an index and a value, but the index %1 comes twice.</source>
        <translation>这些行像是下标和值的数对，但下标 %1 出现了两次。</translation>
    </message>
    <message>
        <source>It is not clear which columns hold the indices and the values. Give them their roles.</source>
        <translation>无法确定哪些列是下标、哪一列是值。请指定各列的角色。</translation>
    </message>
    <message>
        <source>The comma, point or space in a number here could group its digits, start a fraction or part two numbers. Write it with digits alone.</source>
        <translation>这里数字中的逗号、小数点或空格，可能是分节符、小数点，也可能分隔两个数。请只用数字书写。</translation>
    </message>
    <message>
        <source>This script says itself how its game ends and who wins, so it has only normal play.</source>
        <translation>这个脚本自己规定了何时结束、谁获胜，因此只有正常规则。</translation>
    </message>
    <message>
        <source>This script’s game ends by a condition, with a score or in turns, so it cannot be in a sum.</source>
        <translation>这个脚本的游戏按条件结束、计分或轮流行动，因此不能参与求和。</translation>
    </message>
    <message>
        <source>“right” is only for a script that declares partizan together with ends, cycles or scored.</source>
        <translation>“right”只适用于同时声明了 partizan 与 ends、cycles 或 scored 的脚本。</translation>
    </message>
    <message>
        <source>Expected a state of the shape “%2”, such as %1.</source>
        <translation>这里应是形如“%2”的状态，例如 %1。</translation>
    </message>
    <message>
        <source>“%1” cannot be a letter here: letters are ASCII.</source>
        <translation>“%1”不能作为字母：字母必须是 ASCII 字符。</translation>
    </message>
    <message>
        <source>The letter “%1” is not in the alphabet “%2”.</source>
        <translation>字母“%1”不在字母表“%2”中。</translation>
    </message>
    <message>
        <source>The rows of a board must be equally long.</source>
        <translation>棋盘的各行必须一样长。</translation>
    </message>
    <message>
        <source>%1 is in a set twice. If items may repeat, declare a multiset.</source>
        <translation>%1 在集合中出现了两次。如果允许重复，请声明为 multiset。</translation>
    </message>
    <message>
        <source>The numbers of a script’s state end at 2·10^18.</source>
        <translation>脚本状态中的数最大为 2·10^18。</translation>
    </message>
    <message>
        <source>The vertices of a script’s graph are numbered from 1.</source>
        <translation>脚本中图的顶点从 1 开始编号。</translation>
    </message>
    <message>
        <source>Expected a closing quote.</source>
        <translation>缺少右引号。</translation>
    </message>
    <message>
        <source>Expected a range such as 1..5, or one number.</source>
        <translation>这里应是 1..5 这样的范围，或者一个数。</translation>
    </message>
    <message>
        <source>There is no field or parameter “%1”. There are: %2.</source>
        <translation>没有名为“%1”的字段或参数。现有：%2。</translation>
    </message>
    <message>
        <source>The script’s start does not allow this input.</source>
        <translation>脚本的 start 不允许这组输入。</translation>
    </message>
    <message>
        <source>Expected an input, then -&gt; and its answer: P, N, D or a whole number.</source>
        <translation>应为一个输入，然后是 -&gt; 和它的答案：P、N、D 或一个整数。</translation>
    </message>
    <message>
        <source>This input has other fields than the first, or than the line of names says.</source>
        <translation>这个输入的各项与第一个输入或名称行不一致。</translation>
    </message>
    <message>
        <source>Line %1 gives another answer for the same input.</source>
        <translation>第 %1 行对同一个输入给出了不同的答案。</translation>
    </message>
    <message>
        <source>Expected a game value, such as -5/8, *2, ^*, +-1 or {3|1}.</source>
        <translation>此处应为博弈值，例如 -5/8、*2、^*、+-1 或 {3|1}。</translation>
    </message>
    <message>
        <source>Braces need one longest run of bars, to part Left’s options from Right’s, as in {3||2|1}.</source>
        <translation>花括号中必须恰有一处竖线最多，用来分开左方和右方的选项，例如 {3||2|1}。</translation>
    </message>
    <message>
        <source>A fraction is the value of a finite game only if its denominator is a power of two.</source>
        <translation>只有分母是 2 的幂的分数，才是有限游戏的值。</translation>
    </message>
    <message>
        <source>This value is too long or too deep. Give the terms of a long sum as separate parts.</source>
        <translation>这个值太长或嵌套太深。很长的和请把各项分开写成几个部分。</translation>
    </message>
    <message>
        <source>A board may have at most %1 cells.</source>
        <translation>棋盘最多只能有 %1 个格子。</translation>
    </message>
    <message>
        <source>Expected a rule on heaps with one or two names in it, and perhaps their ranges, as in subtract(a,b,a+b) a=1..30 b=1..30.</source>
        <translation>此处应为含一个或两个名称的堆游戏规则，后面可以跟它们的范围，例如 subtract(a,b,a+b) a=1..30 b=1..30。</translation>
    </message>
    <message>
        <source>Expected the lengths of the rows, longest first, such as 11 6 6, or a size such as 3x12.</source>
        <translation>此处应为各行的长度，从长到短，例如 11 6 6；或者写大小，例如 3x12。</translation>
    </message>
    <message>
        <source>The search for the misère quotient passed its limit of %1 elements. The quotient may be infinite.</source>
        <translation>求反常商时超过了 %1 个元素的上限。这个商可能是无限的。</translation>
    </message>
    <message>
        <source>The search for the misère quotient ends at heap %1, and has proved no period.</source>
        <translation>求反常商最多算到大小为 %1 的堆，尚未证明周期。</translation>
    </message>
    <message>
        <source>The search for the misère quotient passed its limit of %1 steps for one heap. The quotient may be infinite.</source>
        <translation>求反常商时，一个堆就超过了 %1 步的上限。这个商可能是无限的。</translation>
    </message>
    <message>
        <source>The misère quotient covers Nim heaps up to %1, and that needs a larger one.</source>
        <translation>反常商只包含不超过 %1 的 Nim 堆，而这里需要更大的。</translation>
    </message>
    <message>
        <source>A misère quotient needs an impartial game on heaps, whose moves leave smaller heaps.</source>
        <translation>反常商要求是堆上的公平游戏，且每步只留下更小的堆。</translation>
    </message>
    <message>
        <source>A region is searched only if its rows, times one more than its columns, are at most %1.</source>
        <translation>只有行数乘以（列数加 1）不超过 %1 的区域才会被搜索。</translation>
    </message>
    <message>
        <source>Nimscope met an error of its own, and gave up this piece of work. Please report it.</source>
        <translation>Nimscope 遇到了自身的错误，已放弃这项计算。请报告此问题。</translation>
    </message>
</context>
<context>
    <name>ProgramTrials</name>
    <message>
        <source>At %1: %2</source>
        <translation>在 %1：%2</translation>
    </message>
    <message>
        <source>%1 A best move: %2</source>
        <translation>%1一种最优走法：%2</translation>
    </message>
    <message>
        <source>%1 A winning move: %2</source>
        <translation>%1一种必胜走法：%2</translation>
    </message>
    <message>
        <source>The program printed a number, but this game has only outcomes. Name its words for a win and for a loss.</source>
        <translation>程序输出了一个数，但这个游戏只有胜负。请指定它表示胜和负的词。</translation>
    </message>
    <message>
        <source>At %1 the program says %2, but it is %3.</source>
        <translation>在 %1，程序给出 %2，实际是 %3。</translation>
    </message>
    <message>
        <source>The program is right on all %1 inputs.</source>
        <translation>程序在全部 %1 个输入上都正确。</translation>
    </message>
    <message>
        <source>The program mixes numbers with outcomes.</source>
        <translation>程序的输出里既有数，又有胜负。</translation>
    </message>
    <message>
        <source>Heaps can be added only in a game that has Grundy values.</source>
        <translation>只有具有 SG 值的游戏才能把多堆相加。</translation>
    </message>
    <message>
        <source>The program is right on all %1 inputs, and on %2 sums of them.</source>
        <translation>程序在全部 %1 组输入以及它们的 %2 个和上都正确。</translation>
    </message>
</context>
<context>
    <name>Programs</name>
    <message>
        <source>There is no file “%1”.</source>
        <translation>找不到文件“%1”。</translation>
    </message>
    <message>
        <source>“%1” could not be started. Name a compiled program, or a .py file with Python installed.</source>
        <translation>无法启动“%1”。请选择编译好的程序，或在装有 Python 时选择 .py 文件。</translation>
    </message>
    <message>
        <source>The program printed too much, and was stopped.</source>
        <translation>程序输出过多，已被终止。</translation>
    </message>
    <message>
        <source>The program did not end within %1 s, and was stopped.</source>
        <translation>程序在 %1 秒内没有结束，已被终止。</translation>
    </message>
    <message>
        <source>The program crashed.</source>
        <translation>程序崩溃了。</translation>
    </message>
    <message>
        <source>The program ended with the status %1.</source>
        <translation>程序以退出码 %1 结束。</translation>
    </message>
    <message>
        <source>%1 It last said: %2</source>
        <translation>%1它最后的信息是：%2</translation>
    </message>
    <message>
        <source>The program printed no answer. Does it expect a count of cases first?</source>
        <translation>程序没有输出答案。它是否要先读入数据组数？</translation>
    </message>
    <message>
        <source>The program printed %1 lines for one input.</source>
        <translation>程序对一个输入输出了 %1 行。</translation>
    </message>
    <message>
        <source>The program printed “%1”, which is no answer. Name its words for a win and for a loss.</source>
        <translation>程序输出了“%1”，这不是答案。请指定它表示胜和负的词。</translation>
    </message>
    <message>
        <source>%1 That was with %2 inputs in one run, from this one on. It answers them one at a time.</source>
        <translation>%1这发生在一次读入从这里起的 %2 个输入时。逐个输入则都能回答。</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>This position is too large to draw the proof on: the picture holds up to %1. Choose a smaller one.</source>
        <translation>这个局面太大，画不下证明：图中最多容纳 %1。请选一个小一些的。</translation>
    </message>
    <message>
        <source>P and N, backward from the end</source>
        <translation>从终局倒推 P 与 N</translation>
    </message>
    <message>
        <source>P and N on the game graph</source>
        <translation>博弈图上的 P 与 N</translation>
    </message>
    <message>
        <source>Values by mex</source>
        <translation>用 mex 求 SG 值</translation>
    </message>
    <message>
        <source>Why the period goes on</source>
        <translation>循环节为何一直成立</translation>
    </message>
    <message>
        <source>Bash: complete m + 1</source>
        <translation>巴什：凑成 m + 1</translation>
    </message>
    <message>
        <source>Wythoff: shadows and the golden ratio</source>
        <translation>威佐夫：阴影与黄金分割</translation>
    </message>
    <message>
        <source>Nim: the top bit of the xor</source>
        <translation>Nim：异或和的最高位</translation>
    </message>
    <message>
        <source>A part acts as a Nim heap</source>
        <translation>每个部分都是一堆石子</translation>
    </message>
    <message>
        <source>The cases of Anti-Nim and SJ</source>
        <translation>Anti-Nim 与 SJ 的各种情形</translation>
    </message>
    <message>
        <source>Every-SG: the race</source>
        <translation>Every-SG：赛跑</translation>
    </message>
    <message>
        <source>Coins as a sum of heads</source>
        <translation>硬币是各个正面的和</translation>
    </message>
    <message>
        <source>Collapse to a stalk</source>
        <translation>化成一条链</translation>
    </message>
    <message>
        <source>This proof is about another kind of position. Choose another picture, or change the position back.</source>
        <translation>这个证明针对的是另一类局面。请换一种图，或把局面改回去。</translation>
    </message>
    <message>
        <source>So the position we began with is a draw.</source>
        <translation>所以，开始时的局面是平局。</translation>
    </message>
    <message>
        <source>So the second player wins the position we began with.</source>
        <translation>所以，开始时的局面后手必胜。</translation>
    </message>
    <message>
        <source>So the first player wins the position we began with.</source>
        <translation>所以，开始时的局面先手必胜。</translation>
    </message>
    <message>
        <source>**Rule.** A position is N if some move reaches a P-position. It is P if it has moves, and they all reach N-positions.</source>
        <translation>**规则。**有一步能走到 P 的局面是 N。还能走、但每一步都走到 N 的局面是 P。</translation>
    </message>
    <message>
        <source>**Definition.** The value $G(n)$ is the least of $0, 1, 2, \dots$ that no move from $n$ reaches.</source>
        <translation>**定义。**SG 值 $G(n)$ 是 $0, 1, 2, \dots$ 中从 $n$ 一步走不到的最小的值。</translation>
    </message>
    <message>
        <source>**Theorem.** If a move takes a bounded number of stones, and a long enough run of values comes again, then the values repeat for ever.</source>
        <translation>**定理。**如果每步取走的石子数有上限，而且足够长的一段 SG 值再次出现，那么 SG 值会永远循环下去。</translation>
    </message>
    <message>
        <source>**Theorem.** If a move takes 1 to $m$ stones, a heap is P exactly when its size is a multiple of $m + 1$.</source>
        <translation>**定理。**如果每次取 1 到 $m$ 颗，那么一堆石子是必败态，当且仅当它的数目是 $m + 1$ 的倍数。</translation>
    </message>
    <message>
        <source>**Theorem (Wythoff).** The P-positions are $(\lfloor k\varphi \rfloor, \lfloor k\varphi \rfloor + k)$ for $k = 0, 1, 2, \dots$, and their mirror images.</source>
        <translation>**定理（Wythoff）。**必败态恰好是 $(\lfloor k\varphi \rfloor, \lfloor k\varphi \rfloor + k)$（$k = 0, 1, 2, \dots$）以及与它们对称的局面。</translation>
    </message>
    <message>
        <source>**Theorem (Bouton).** A position of Nim is P exactly when $a_1 \oplus a_2 \oplus \dots \oplus a_n = 0$.</source>
        <translation>**定理（Bouton）。**Nim 的局面是必败态，当且仅当 $a_1 \oplus a_2 \oplus \dots \oplus a_n = 0$。</translation>
    </message>
    <message>
        <source>**Theorem (Sprague, Grundy).** In a sum of impartial games that must end, a part of value $g$ can stand for a Nim heap of $g$.</source>
        <translation>**定理（Sprague、Grundy）。**在一定会结束的公平游戏的和中，SG 值为 $g$ 的部分可以换成一堆 $g$ 颗的 Nim。</translation>
    </message>
    <message>
        <source>A move that raises a value</source>
        <translation>让 SG 值变大的一步</translation>
    </message>
    <message>
        <source>**Lemma.** A move that raises the value of a part gains nothing: the opponent can bring the value back at once.</source>
        <translation>**引理。**把某个部分的 SG 值变大没有任何好处：对手可以立刻把它变回来。</translation>
    </message>
    <message>
        <source>The staircase: only odd stairs count</source>
        <translation>阶梯：只有奇数级起作用</translation>
    </message>
    <message>
        <source>**Theorem.** A staircase is P exactly when the odd stairs xor to 0: $a_1 \oplus a_3 \oplus a_5 \oplus \dots = 0$.</source>
        <translation>**定理。**阶梯局面是必败态，当且仅当奇数级的异或和为 0：$a_1 \oplus a_3 \oplus a_5 \oplus \dots = 0$。</translation>
    </message>
    <message>
        <source>**Theorem.** In misère Nim, the player to move wins exactly when some heap is above 1 and the xor is not 0, or no heap is above 1 and the xor is 0.</source>
        <translation>**定理。**在反常 Nim 中，先手必胜当且仅当：有一堆大于 1 且异或和不为 0，或者没有一堆大于 1 且异或和为 0。</translation>
    </message>
    <message>
        <source>**Theorem.** If each turn moves in every part that has a move, the first player wins exactly when the longest part lasts an odd number of steps.</source>
        <translation>**定理。**如果每一轮都要在所有还能走的部分里各走一步，那么先手必胜当且仅当最长的部分步数为奇数。</translation>
    </message>
    <message>
        <source>**Theorem.** The value of a row of coins is the xor of the values that its heads have alone.</source>
        <translation>**定理。**一排硬币的 SG 值，等于各枚正面单独存在时的 SG 值的异或和。</translation>
    </message>
    <message>
        <source>**Theorem.** Stalks of $a$ and $b$ edges at one vertex can be replaced by one of $a \oplus b$ edges, and a cycle by loops at one vertex.</source>
        <translation>**定理。**同一顶点上长为 $a$ 和 $b$ 的两条链，可以换成一条长为 $a \oplus b$ 的链；环可以换成同一顶点上的自环。</translation>
    </message>
    <message>
        <source>Why a cycle may be fused</source>
        <translation>为什么可以缩环</translation>
    </message>
    <message>
        <source>**Fusion principle.** The vertices of a cycle may be fused into one. Its edges become loops, and the value does not change.</source>
        <translation>**缩环原理。**环上的顶点可以合并成一个，环上的边变成自环，SG 值不变。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
</context>
<context>
    <name>QuotedAnswers</name>
    <message>
        <source>%1 (observed up to %2)</source>
        <translation>%1（观察到 %2 为止）</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>QuotientCommand</name>
    <message>
        <source>Prints the misère quotient of a game on heaps. After %1 seconds, by default, it prints what it has.</source>
        <translation>输出堆游戏的反常商。默认在 %1 秒后输出已得到的部分。</translation>
    </message>
    <message>
        <source>The last heap (default: until a period is proved).</source>
        <translation>最后一个堆（默认：直到证明周期为止）。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>Order: %1</source>
        <translation>阶：%1</translation>
    </message>
    <message>
        <source>Generators: %1</source>
        <translation>生成元：%1</translation>
    </message>
    <message>
        <source>Relations: %1</source>
        <translation>关系：%1</translation>
    </message>
    <message>
        <source>P-portion, of %1: %2</source>
        <translation>P 部分，共 %1 个：%2</translation>
    </message>
    <message>
        <source>Images, from heap 0: %1</source>
        <translation>各堆的像，从 0 开始：%1</translation>
    </message>
</context>
<context>
    <name>QuotientPainter</name>
    <message>
        <source>Order %1.</source>
        <translation>阶为 %1。</translation>
    </message>
    <message>
        <source>The images of the first %1 heaps</source>
        <translation>前 %1 个堆的像</translation>
    </message>
    <message>
        <source>Each heap’s image</source>
        <translation>各堆的像</translation>
    </message>
    <message>
        <source>The multiplication table</source>
        <translation>乘法表</translation>
    </message>
    <message>
        <source>%1 is P</source>
        <translation>%1 是 P</translation>
    </message>
    <message>
        <source>%1 is N</source>
        <translation>%1 是 N</translation>
    </message>
    <message>
        <source>The SJ formula is right on all small sums of these heaps.</source>
        <translation>SJ 公式对这些堆的所有较小的和都成立。</translation>
    </message>
    <message>
        <source>Where the SJ formula is wrong; the smallest sums: %1.</source>
        <translation>SJ 公式出错的地方；最小的几个和：%1。</translation>
    </message>
    <message>
        <source>The position’s images multiply to %1, which is in P: the mover loses.</source>
        <translation>局面中各堆的像相乘得 %1，它属于 P：先手必败。</translation>
    </message>
    <message>
        <source>The position’s images multiply to %1, which is not in P: the mover wins.</source>
        <translation>局面中各堆的像相乘得 %1，它不属于 P：先手必胜。</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1，还有 %2 个</translation>
    </message>
</context>
<context>
    <name>Quotients</name>
    <message>
        <source>Proved for all heaps: the images have period %1 from heap %2.</source>
        <translation>已对所有堆证明：像从堆 %2 起以 %1 为周期。</translation>
    </message>
    <message>
        <source>Partial: proved for all sums of heaps up to %1.</source>
        <translation>部分结果：已对不超过 %1 的堆的所有和证明。</translation>
    </message>
</context>
<context>
    <name>ReadingOptions</name>
    <message>
        <source>Write --%1 like 2=data or 2..4=data. The roles are: %2.</source>
        <translation>--%1 的写法是 2=data 或 2..4=data。可用的角色：%2。</translation>
    </message>
    <message>
        <source>The encoding of files, such as GB18030 (default UTF-8).</source>
        <translation>文件的编码，例如 GB18030（默认 UTF-8）。</translation>
    </message>
    <message>
        <source>How the data of a file is laid out: %1.</source>
        <translation>文件中数据的格式：%1。</translation>
    </message>
    <message>
        <source>The role of a line of the file: data, index, count, header or comment.</source>
        <translation>文件中某一行的角色：data、index、count、header 或 comment。</translation>
    </message>
    <message>
        <source>The role of a column of the file: data, index or label.</source>
        <translation>文件中某一列的角色：data、index 或 label。</translation>
    </message>
    <message>
        <source>There is no encoding “%1”.</source>
        <translation>没有“%1”这种编码。</translation>
    </message>
    <message>
        <source>The form must be one of: %1.</source>
        <translation>格式必须是以下之一：%1。</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>one of %1 more</source>
        <translation>另外 %1 个之一</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>a square number</source>
        <translation>平方数</translation>
    </message>
    <message>
        <source>a prime number</source>
        <translation>质数</translation>
    </message>
    <message>
        <source>a Fibonacci number</source>
        <translation>斐波那契数</translation>
    </message>
    <message>
        <source>an odd number</source>
        <translation>奇数</translation>
    </message>
    <message>
        <source>an even number</source>
        <translation>偶数</translation>
    </message>
    <message>
        <source>a power of %1</source>
        <translation>%1 的幂</translation>
    </message>
    <message>
        <source>%1 (but not %2)</source>
        <translation>%1（%2 除外）</translation>
    </message>
    <message>
        <source>a step of %1</source>
        <translation>走一步 %1</translation>
    </message>
    <message>
        <source>a slide along %1</source>
        <translation>沿 %1 滑行</translation>
    </message>
    <message>
        <source>a step of %1, or a slide along %2</source>
        <translation>走一步 %1，或沿 %2 滑行</translation>
    </message>
    <message>
        <source>Take any number from a heap.</source>
        <translation>从一堆中取任意多颗。</translation>
    </message>
    <message>
        <source>Take from 1 to %1 from a heap.</source>
        <translation>从一堆中取 1 到 %1 颗。</translation>
    </message>
    <message>
        <source>Take %1 from a heap.</source>
        <translation>从一堆中取 %1 颗。</translation>
    </message>
    <message>
        <source>Take any number from a heap, except %1.</source>
        <translation>从一堆中取任意多颗，但不能取 %1。</translation>
    </message>
    <message>
        <source>Take any number from one heap, or from both, amounts that differ by less than %1.</source>
        <translation>从一堆取任意多，或从两堆同时取，两堆所取之差小于 %1。</translation>
    </message>
    <message>
        <source>Move the piece toward the corner by %1.</source>
        <translation>让棋子朝角落%1。</translation>
    </message>
    <message>
        <source>Take from a heap, and perhaps split it, as the code %1 allows.</source>
        <translation>按代码 %1 的规定从一堆中取石子，还可能分堆。</translation>
    </message>
    <message>
        <source>Knock one pin, or two neighbours, out of a row, which may split it.</source>
        <translation>击倒一排中的一个球瓶或相邻两个，这一排可能断开。</translation>
    </message>
    <message>
        <source>Knock two neighbouring pins out of a row, which may split it.</source>
        <translation>击倒一排中相邻的两个球瓶，这一排可能断开。</translation>
    </message>
    <message>
        <source>Take one pin out of a row, and its neighbours with it.</source>
        <translation>取走一排中的一个球瓶及其两侧相邻的球瓶。</translation>
    </message>
    <message>
        <source>Take one from a heap, and leave the rest as one or two heaps.</source>
        <translation>从一堆取一颗，剩下的留作一堆或两堆。</translation>
    </message>
    <message>
        <source>Knock three neighbouring pins out of a row, which may split it.</source>
        <translation>击倒一排中相邻的三个球瓶，这一排可能断开。</translation>
    </message>
    <message>
        <source>Take any number from a heap, or split it in two.</source>
        <translation>从一堆中取任意多颗，或把它分成两堆。</translation>
    </message>
    <message>
        <source>Split a heap into two of different sizes.</source>
        <translation>把一堆分成大小不同的两堆。</translation>
    </message>
    <message>
        <source>Move any number of tokens one stair down; from the first stair they leave.</source>
        <translation>把任意多颗石子下移一级；第一级的石子则被移走。</translation>
    </message>
    <message>
        <source>Take any numbers from up to %1 heaps at once.</source>
        <translation>同时从至多 %1 堆中各取任意多颗。</translation>
    </message>
    <message>
        <source>Take a multiple of the smaller number from the larger, until one is 0.</source>
        <translation>从较大的数中减去较小数的倍数，直到其中一个为 0。</translation>
    </message>
    <message>
        <source>Take from 1 to the cap; the next cap is %1 times your take.</source>
        <translation>取 1 颗到上限颗；下一个上限是你所取的 %1 倍。</translation>
    </message>
    <message>
        <source>Turn %1 of the coins; the rightmost must go from heads to tails.</source>
        <translation>翻转 %1 枚硬币；最右一枚必须从正面翻到反面。</translation>
    </message>
    <message>
        <source>Turn %1 consecutive coins; the rightmost must go from heads to tails.</source>
        <translation>翻转连续 %1 枚硬币；最右一枚必须从正面翻到反面。</translation>
    </message>
    <message>
        <source>Turn two coins; the right one must go from heads to tails.</source>
        <translation>翻转两枚硬币；右边一枚必须从正面翻到反面。</translation>
    </message>
    <message>
        <source>Turn a head to tails, and if you like one coin to its left.</source>
        <translation>把一枚正面翻成反面，还可以再翻它左边的一枚。</translation>
    </message>
    <message>
        <source>Turn a head to tails, and up to two coins to its left.</source>
        <translation>把一枚正面翻成反面，还可以再翻它左边的至多两枚。</translation>
    </message>
    <message>
        <source>Turn any run of coins; the rightmost must go from heads to tails.</source>
        <translation>翻转任意连续一段硬币；最右一枚必须从正面翻到反面。</translation>
    </message>
    <message>
        <source>Turn three equally spaced coins; the rightmost must go from heads to tails.</source>
        <translation>翻转等间距的三枚硬币；最右一枚必须从正面翻到反面。</translation>
    </message>
    <message>
        <source>Choose columns by %1 and rows by %2, and turn where they cross; the top right must be a head.</source>
        <translation>按 %1 选列，按 %2 选行，翻转所有交点；右上角必须是正面。</translation>
    </message>
    <message>
        <source>Move one token along an arc.</source>
        <translation>沿有向边移动一枚棋子。</translation>
    </message>
    <message>
        <source>Cut an edge. Whatever no longer touches the ground falls.</source>
        <translation>删去一条边，与地面不再连通的部分随之落下。</translation>
    </message>
    <message>
        <source>Move as the script “%1” allows.</source>
        <translation>按脚本“%1”的规定走。</translation>
    </message>
    <message>
        <source>The table “%1” holds values that were computed elsewhere. The Game menu pastes or opens another.</source>
        <translation>表格“%1”存放的是别处算出的值。可从“游戏”菜单粘贴或打开另一张。</translation>
    </message>
    <message>
        <source>Take any number from one heap, or the same number from both.</source>
        <translation>从一堆取任意多，或从两堆取同样多。</translation>
    </message>
    <message>
        <source>A sum of %1 games. In %2: %3 %4</source>
        <translation>%1 个游戏的和。在 %2 中：%3%4</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Misère</source>
        <translation>反常</translation>
    </message>
    <message>
        <source>SJ</source>
        <translation>SJ</translation>
    </message>
    <message>
        <source>Every-SG</source>
        <translation>Every-SG</translation>
    </message>
    <message>
        <source>The last to move wins.</source>
        <translation>走最后一步的人赢。</translation>
    </message>
    <message>
        <source>The last to move loses.</source>
        <translation>走最后一步的人输。</translation>
    </message>
    <message>
        <source>Who makes every part worth 0 loses.</source>
        <translation>使所有部分的 SG 值都为 0 的人输。</translation>
    </message>
    <message>
        <source>Move in every part that can; the last to move wins.</source>
        <translation>每个能走的部分都要走；走最后一步的人赢。</translation>
    </message>
    <message>
        <source>heap n</source>
        <translation>石子数 n</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>first heap a</source>
        <translation>第一堆 a</translation>
    </message>
    <message>
        <source>second heap b</source>
        <translation>第二堆 b</translation>
    </message>
    <message>
        <source>most to take, m</source>
        <translation>至多取 m</translation>
    </message>
    <message>
        <source>may take</source>
        <translation>可以取</translation>
    </message>
    <message>
        <source>may not take</source>
        <translation>不能取</translation>
    </message>
    <message>
        <source>slack r</source>
        <translation>差值 r</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>heaps at once, k</source>
        <translation>同时取 k 堆</translation>
    </message>
    <message>
        <source>factor k</source>
        <translation>倍数 k</translation>
    </message>
    <message>
        <source>may turn</source>
        <translation>可翻枚数</translation>
    </message>
    <message>
        <source>Left cuts a blue edge, Right a red one, and either a green one. Whatever no longer touches the ground falls.</source>
        <translation>左方删蓝边，右方删红边，绿边双方都能删。与地面不再连通的部分随之落下。</translation>
    </message>
    <message>
        <source>Left takes %1 from a heap; Right takes %2.</source>
        <translation>左方从一堆中取 %1；右方取 %2。</translation>
    </message>
    <message>
        <source>Left may take</source>
        <translation>左方可取</translation>
    </message>
    <message>
        <source>Right may take</source>
        <translation>右方可取</translation>
    </message>
    <message>
        <source>A heap is worth its size, except that 3 and 4, 7 and 8, and so on, exchange their values.</source>
        <translation>SG 值等于石子数，只是 3 和 4、7 和 8 等的值互换。</translation>
    </message>
    <message>
        <source>Only stairs 1, 3, 5, … count, as Nim heaps: tokens moved onto one of them can be moved straight on.</source>
        <translation>只有第 1、3、5、… 级起作用，相当于 Nim 堆：移到这些级上的石子可以立刻再移走。</translation>
    </message>
    <message>
        <source>Move %1 down from stair %2</source>
        <translation>从第 %2 级下移 %1 颗</translation>
    </message>
    <message>
        <source>Slide a coin to the left, over no other and not past square 1.</source>
        <translation>把一枚硬币向左移，不能越过其他硬币，也不能移出第 1 格。</translation>
    </message>
    <message>
        <source>Coins on %1</source>
        <translation>硬币位于 %1</translation>
    </message>
    <message>
        <source>Give the square of each coin. Squares are counted from 1, and each holds at most one coin.</source>
        <translation>请给出每枚硬币所在的格子。格子从 1 开始编号，每格至多放一枚硬币。</translation>
    </message>
    <message>
        <source>Pair the coins from the right. The gap within each pair is a Nim heap: if the left coin widens it, the right coin can follow.</source>
        <translation>从右向左把硬币两两配对。每一对之间的空格就是一堆 Nim 石子：左边的硬币若拉大间隔，右边的硬币可以跟上。</translation>
    </message>
    <message>
        <source>Slide from %1 to %2</source>
        <translation>从第 %1 格移到第 %2 格</translation>
    </message>
    <message>
        <source>Who collects more points wins.</source>
        <translation>得分多的一方获胜。</translation>
    </message>
    <message>
        <source>It says when the game ends; else who cannot move loses.</source>
        <translation>脚本规定何时结束；否则无法行动的一方落败。</translation>
    </message>
    <message>
        <source>%1 Endless play is a draw.</source>
        <translation>%1 无限进行则为平局。</translation>
    </message>
    <message>
        <source>Nim</source>
        <translation>Nim</translation>
    </message>
    <message>
        <source>Bash</source>
        <translation>巴什博弈</translation>
    </message>
    <message>
        <source>Subtraction</source>
        <translation>减法游戏</translation>
    </message>
    <message>
        <source>All but</source>
        <translation>补集减法</translation>
    </message>
    <message>
        <source>Wythoff</source>
        <translation>威佐夫博弈</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Euclid</source>
        <translation>欧几里得</translation>
    </message>
    <message>
        <source>Take-away</source>
        <translation>倍数取子</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>阶梯</translation>
    </message>
    <message>
        <source>Silver dollar</source>
        <translation>银币游戏</translation>
    </message>
    <message>
        <source>Moore’s Nim</source>
        <translation>Moore 尼姆</translation>
    </message>
    <message>
        <source>Kayles</source>
        <translation>Kayles</translation>
    </message>
    <message>
        <source>Dawson’s Kayles</source>
        <translation>Dawson 保龄球</translation>
    </message>
    <message>
        <source>Lasker’s Nim</source>
        <translation>Lasker 尼姆</translation>
    </message>
    <message>
        <source>Grundy’s game</source>
        <translation>Grundy 游戏</translation>
    </message>
    <message>
        <source>Octal game</source>
        <translation>八进制游戏</translation>
    </message>
    <message>
        <source>Turtles</source>
        <translation>翻乌龟</translation>
    </message>
    <message>
        <source>Mock Turtles</source>
        <translation>Mock Turtles</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>尺子游戏</translation>
    </message>
    <message>
        <source>Turnips</source>
        <translation>Turnips</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Twins</translation>
    </message>
    <message>
        <source>Tartan</source>
        <translation>格子积</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>删边游戏</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Stalk</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Two sets</source>
        <translation>两个集合</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Dawson’s chess</source>
        <translation>Dawson 象棋</translation>
    </message>
    <message>
        <source>Officers</source>
        <translation>军官游戏</translation>
    </message>
    <message>
        <source>Treblecross</source>
        <translation>三连叉</translation>
    </message>
    <message>
        <source>Coin turning</source>
        <translation>翻硬币</translation>
    </message>
    <message>
        <source>Runs of coins</source>
        <translation>连续翻硬币</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Game value</source>
        <translation>博弈值</translation>
    </message>
    <message>
        <source>Left moves to an option on the left of the bar, and Right to one on its right.</source>
        <translation>左方走到竖线左边的一个选项，右方走到右边的一个。</translation>
    </message>
    <message>
        <source>The game %1</source>
        <translation>游戏 %1</translation>
    </message>
    <message>
        <source>Domineering</source>
        <translation>横竖骨牌</translation>
    </message>
    <message>
        <source>Left covers two free cells of a column, and Right two of a row.</source>
        <translation>左方覆盖同一列的两个相邻空格，右方覆盖同一行的两个。</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>棋盘 %1</translation>
    </message>
    <message>
        <source>Cram</source>
        <translation>骨牌覆盖</translation>
    </message>
    <message>
        <source>Cover two free cells that are neighbours.</source>
        <translation>覆盖两个相邻的空格。</translation>
    </message>
    <message>
        <source>Toads and Frogs</source>
        <translation>蟾蜍与青蛙</translation>
    </message>
    <message>
        <source>Left moves a T to the right, and Right an F to the left: by a step, or by a hop over one of the other’s.</source>
        <translation>左方把 T 向右移，右方把 F 向左移：走一格，或跳过对方的一个棋子。</translation>
    </message>
    <message>
        <source>Strip %1</source>
        <translation>棋带 %1</translation>
    </message>
    <message>
        <source>Clobber</source>
        <translation>吃子棋</translation>
    </message>
    <message>
        <source>Left moves an x onto a neighbouring o, and Right an o onto a neighbouring x.</source>
        <translation>左方用 x 吃掉相邻的 o，右方用 o 吃掉相邻的 x。</translation>
    </message>
    <message>
        <source>Chomp</source>
        <translation>啃巧克力</translation>
    </message>
    <message>
        <source>Take a cell, with all that are below it or to its right, but never the corner.</source>
        <translation>取走一格，连同它右下方的所有格子，但不能取角上那格。</translation>
    </message>
    <message>
        <source>Rows %1</source>
        <translation>各行 %1</translation>
    </message>
</context>
<context>
    <name>SetControl</name>
    <message>
        <source>Smaller amounts</source>
        <translation>更小的数</translation>
    </message>
    <message>
        <source>Larger amounts</source>
        <translation>更大的数</translation>
    </message>
    <message>
        <source>The set needs at least one amount. Add another before you remove this one.</source>
        <translation>集合至少要有一个数。请先添加另一个，再去掉这个。</translation>
    </message>
</context>
<context>
    <name>SlideWords</name>
    <message>
        <source>The text does not fit at a size that the back row can read. Split the scene.</source>
        <translation>正文放不下，缩小后后排将看不清。请拆分这个场景。</translation>
    </message>
</context>
<context>
    <name>Solve</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>The SJ formula says %1, and is wrong here.</source>
        <translation>SJ 公式给出 %1，在这里是错的。</translation>
    </message>
    <message>
        <source>Grundy value: %1</source>
        <translation>SG 值：%1</translation>
    </message>
    <message>
        <source>Winning moves: %1</source>
        <translation>必胜走法：%1</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>未计数</translation>
    </message>
    <message>
        <source>and %1 more (see --max-moves)</source>
        <translation>还有 %1 种（参见 --max-moves）</translation>
    </message>
    <message>
        <source>Prints who wins, the value and the winning moves. It gives up after %1 seconds by default.</source>
        <translation>输出胜负、SG 值和必胜走法。默认 %1 秒后放弃。</translation>
    </message>
    <message>
        <source>List at most N winning moves (default 20).</source>
        <translation>最多列出 N 种必胜走法（默认 20）。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>Value: %1</source>
        <translation>值：%1</translation>
    </message>
    <message>
        <source>Left’s winning moves: %1</source>
        <translation>左方必胜的走法：%1</translation>
    </message>
    <message>
        <source>Right’s winning moves: %1</source>
        <translation>右方必胜的走法：%1</translation>
    </message>
    <message>
        <source>The mover’s points less the other’s: %1</source>
        <translation>行动方得分减对方得分：%1</translation>
    </message>
    <message>
        <source>Best moves: %1</source>
        <translation>最优走法：%1</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>The file cannot be read.</source>
        <translation>无法读取该文件。</translation>
    </message>
    <message>
        <source>The text is too long: the limit is %1 MB.</source>
        <translation>文本太长：上限是 %1 MB。</translation>
    </message>
    <message>
        <source>In Lua, ^ is a power, and not exact. Write xor(a, b) or a ~ b for xor, and ipow(a, b) for a power.</source>
        <translation>Lua 里 ^ 是乘方，而且不精确。异或请写 xor(a, b) 或 a ~ b，乘方请写 ipow(a, b)。</translation>
    </message>
    <message>
        <source>Lua writes != as ~=.</source>
        <translation>Lua 把 != 写作 ~=。</translation>
    </message>
    <message>
        <source>Lua writes ! as not.</source>
        <translation>Lua 把 ! 写作 not。</translation>
    </message>
    <message>
        <source>Lua writes &amp;&amp; as and.</source>
        <translation>Lua 把 &amp;&amp; 写作 and。</translation>
    </message>
    <message>
        <source>Lua writes || as or.</source>
        <translation>Lua 把 || 写作 or。</translation>
    </message>
    <message>
        <source>Lua writes c ? x : y as c and x or y, where c is a comparison.</source>
        <translation>Lua 把 c ? x : y 写作 c and x or y，其中 c 是比较式。</translation>
    </message>
    <message>
        <source>Lua has no ++, -- or +=. Write x = x + 1.</source>
        <translation>Lua 没有 ++、-- 和 +=。请写 x = x + 1。</translation>
    </message>
    <message>
        <source>A comment in Lua starts with --.</source>
        <translation>Lua 的注释以 -- 开头。</translation>
    </message>
    <message>
        <source>“%1” is not ASCII, so it can stand only in a comment.</source>
        <translation>“%1”不是 ASCII 字符，只能出现在注释里。</translation>
    </message>
    <message>
        <source>In Lua every number is true, 0 too. Write %1 ~= 0, or %1 == 0 for the opposite.</source>
        <translation>Lua 里所有数都为真，0 也是。请写 %1 ~= 0；相反的条件写 %1 == 0。</translation>
    </message>
    <message>
        <source>%1 is 0, which is true in Lua. Write %1 ~= 0, or %1 ~= nil to ask whether it is set.</source>
        <translation>%1 是 0，而 Lua 里 0 为真。请写 %1 ~= 0；判断是否赋过值请写 %1 ~= nil。</translation>
    </message>
    <message>
        <source>Lua cannot read this: %1.</source>
        <translation>Lua 无法解析：%1。</translation>
    </message>
    <message>
        <source>Lua stopped: %1.</source>
        <translation>Lua 运行出错：%1。</translation>
    </message>
    <message>
        <source>%1 is not available: scripts can only calculate.</source>
        <translation>不能使用 %1：脚本只能做计算。</translation>
    </message>
    <message>
        <source>Write param(&quot;k&quot;, 2, 1, 20): a name, then whole numbers for the default, the least and the most. There can be %1.</source>
        <translation>请写 param(&quot;k&quot;, 2, 1, 20)：名字，然后是默认值、最小值、最大值三个整数。最多 %1 个。</translation>
    </message>
    <message>
        <source>Call param once, at the top of the script, and keep its result in a local.</source>
        <translation>请在脚本开头调用一次 param，并把结果存入 local 变量。</translation>
    </message>
    <message>
        <source>move takes numbers here, as in move(n - 1), but it was given a %1.</source>
        <translation>这里 move 的参数应为数，如 move(n - 1)，实际却是 %1。</translation>
    </message>
    <message>
        <source>With two coordinates, move takes pairs of numbers in braces, as in move({a - 1, b}).</source>
        <translation>有两个坐标时，move 的参数是花括号里的数对，如 move({a - 1, b})。</translation>
    </message>
    <message>
        <source>A move leads to %1, and a position cannot be negative.</source>
        <translation>有一步走到了 %1，而局面不能为负。</translation>
    </message>
    <message>
        <source>A move leads to %1, and a position must be an exact whole number.</source>
        <translation>有一步走到了 %1，而局面必须是精确的整数。</translation>
    </message>
    <message>
        <source>%1 is not defined.</source>
        <translation>%1 没有定义。</translation>
    </message>
    <message>
        <source>A number in %1 is too large: the limit is about 2·10^18.</source>
        <translation>%1 中的数太大：上限约为 2·10^18。</translation>
    </message>
    <message>
        <source>Play from %1 may never end: after %2 moves it has reached %3.</source>
        <translation>从 %1 出发可能永远不会结束：走了 %2 步，已到达 %3。</translation>
    </message>
    <message>
        <source>One call ran for %1 s, and was stopped. Is there an endless loop?</source>
        <translation>一次调用运行了 %1 秒，已被停止。是不是有死循环？</translation>
    </message>
    <message>
        <source>The memory limit of %1 MB was reached.</source>
        <translation>已达到 %1 MB 的内存上限。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Lua has no braces around blocks. Write if … then … elseif … else … end, and for i = 1, n do … end.</source>
        <translation>Lua 的语句块不用花括号。请写 if … then … elseif … else … end 和 for i = 1, n do … end。</translation>
    </message>
    <message>
        <source>In Lua, true and false never equal 1 or 0. Use the condition as it is, or write not before it.</source>
        <translation>Lua 里 true、false 永远不等于 1 或 0。请直接使用条件，或在前面加 not。</translation>
    </message>
    <message>
        <source>This position has more than the limit of %1 moves, or there is an endless loop.</source>
        <translation>这个局面的走法超过了上限 %1，或者有死循环。</translation>
    </message>
    <message>
        <source>%1 is compared with a value of another type, and in Lua the text &quot;1&quot; never equals the number 1. Write tonumber(…) around the text.</source>
        <translation>%1 在和另一种类型的值比较，而在 Lua 中文本 &quot;1&quot; 永远不等于数字 1。请用 tonumber(…) 包住文本。</translation>
    </message>
    <message>
        <source>%1 was never set, so it is nil, which does not equal %2. Write (%1 or %2) in its place.</source>
        <translation>%1 从未赋值，所以是 nil，而 nil 不等于 %2。请改写成 (%1 or %2)。</translation>
    </message>
    <message>
        <source>In Lua, a change to %1 does not change the next turn of its for loop. Write a while loop, as in local %1 = 1 while %1 &lt;= n do … %1 = %1 * 2 end. To change a copy, write local %1 = %1 first.</source>
        <translation>在 Lua 中，修改 %1 不会影响 for 循环的下一轮。请改用 while 循环，例如 local %1 = 1 while %1 &lt;= n do … %1 = %1 * 2 end。如果只想改一个副本，请先写 local %1 = %1。</translation>
    </message>
    <message>
        <source>This loop counts up, so it does not run. Write %1, -1 do to count down, or %1, 1 do if it should count up.</source>
        <translation>这个循环是递增的，所以不会执行。要递减请写 %1, -1 do；确实要递增请写 %1, 1 do。</translation>
    </message>
    <message>
        <source>%1 starts at index 1, and would miss this table’s index 0. Number the entries from 1, or write for i = 0, #t do.</source>
        <translation>%1 从下标 1 开始，会漏掉这个表的下标 0。请从 1 开始编号，或者写 for i = 0, #t do。</translation>
    </message>
    <message>
        <source>%1 needs a list with the indices 1, 2, 3, …, but this table has gaps. Write for key, value in pairs(t) do.</source>
        <translation>%1 需要下标为 1、2、3……的列表，但这个表的下标不连续。请写 for key, value in pairs(t) do。</translation>
    </message>
    <message>
        <source>The name %1 is never set.</source>
        <translation>名字 %1 从未赋值。</translation>
    </message>
    <message>
        <source>The name %1 is never set. Did you mean %2?</source>
        <translation>名字 %1 从未赋值。是想写 %2 吗？</translation>
    </message>
    <message>
        <source>%1 is a local of another block, or is declared only later. Write local %1 before this line, outside that block.</source>
        <translation>%1 是另一个代码块的局部变量，或者到后面才声明。请在这一行之前、那个代码块之外写 local %1。</translation>
    </message>
    <message>
        <source>This needs a number, but was given a value of type %1.</source>
        <translation>这里需要数字，得到的却是 %1 类型的值。</translation>
    </message>
    <message>
        <source>One side of %1 was never set, so it is nil. For an entry that starts as 0, write (t[i] or 0).</source>
        <translation>%1 的一边从未赋值，所以是 nil。初值为 0 的表项请写成 (t[i] or 0)。</translation>
    </message>
    <message>
        <source>One side of %1 is no number, but of type %2.</source>
        <translation>%1 的一边不是数字，而是 %2 类型。</translation>
    </message>
    <message>
        <source>A for loop counts in whole numbers of 64 bits, but this one has %1. Write a while loop.</source>
        <translation>for 循环只能用 64 位整数计数，这里却是 %1。请改用 while 循环。</translation>
    </message>
    <message>
        <source>Only whole numbers have bits. Write math.floor(…) around the fraction.</source>
        <translation>只有整数才能做位运算。请用 math.floor(…) 包住小数。</translation>
    </message>
    <message>
        <source>A number has grown past the limit of %1 digits.</source>
        <translation>有一个数超过了 %1 位的上限。</translation>
    </message>
    <message>
        <source>A result of math.sqrt, math.log or math.exp is too close to call here, and nothing is rounded. Write it in whole numbers, with isqrt, ilog2 or ipow.</source>
        <translation>math.sqrt、math.log 或 math.exp 的结果在这里太接近，无法判定，而程序不做任何舍入。请用 isqrt、ilog2 或 ipow 改写成整数运算。</translation>
    </message>
    <message>
        <source>The same position gave different moves, so something is left over from an earlier call. Declare each working variable and table with local, inside moves.</source>
        <translation>同一个局面给出了不同的走法，说明之前的调用留下了状态。请在 moves 内部用 local 声明每个临时变量和表。</translation>
    </message>
    <message>
        <source>This nests too deeply. The limits are %1 levels of brackets, blocks and operators, and a million values on the call stack. Is there an endless recursion?</source>
        <translation>嵌套太深。括号、代码块和运算符最多 %1 层，调用栈最多一百万个值。是否有无穷递归？</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>In Lua, / is not exact. Write a // b to round down, (a + b - 1) // b to round up, or a * 0.5 for an exact half.</source>
        <translation>在 Lua 中，/ 不是精确运算。向下取整请写 a // b，向上取整请写 (a + b - 1) // b，精确的一半请写 a * 0.5。</translation>
    </message>
    <message>
        <source>Lists and words run from index 1 to #%1, and an index 0 is not counted. Number them from 1, and write for i = 1, #%1 do.</source>
        <translation>列表和字符串的下标从 1 到 #%1，下标 0 不计在内。请从 1 开始编号，并写 for i = 1, #%1 do。</translation>
    </message>
    <message>
        <source>In %1, the quotes make a text, and not the code of a letter. Write string.byte(&quot;0&quot;) for a code, or tonumber(s[i]) for a digit.</source>
        <translation>在 %1 中，引号表示文本，而不是字符的编码。编码请写 string.byte(&quot;0&quot;)，数字请写 tonumber(s[i])。</translation>
    </message>
    <message>
        <source>This compares true or false with a number. Write 0 &lt; n and n &lt; 3 for a range, and not (n == 2) with its brackets.</source>
        <translation>这里把 true 或 false 与数作了比较。表示范围请写 0 &lt; n and n &lt; 3，取反请带括号写 not (n == 2)。</translation>
    </message>
    <message>
        <source>// has already rounded down. Write (a + b - 1) // b to round up.</source>
        <translation>// 已经向下取整。向上取整请写 (a + b - 1) // b。</translation>
    </message>
    <message>
        <source>%1 is a function, which is always true. Write %1(…) to call it.</source>
        <translation>%1 是函数，因此恒为真。要调用它，请写 %1(…)。</translation>
    </message>
    <message>
        <source>A new table equals no other, so this entry is never found. Make the key a number or a text, such as a .. &quot;,&quot; .. b.</source>
        <translation>新建的表不等于任何别的表，所以永远找不到这一项。请用数或文本作键，例如 a .. &quot;,&quot; .. b。</translation>
    </message>
    <message>
        <source>Lua has no continue. Write goto next, and ::next:: before the end of the loop.</source>
        <translation>Lua 没有 continue。请写 goto next，并在循环末尾之前写 ::next::。</translation>
    </message>
    <message>
        <source>Lua has no “%1”: its integers have no type or size. Leave that out, and declare with local.</source>
        <translation>Lua 没有“%1”：它的整数不分类型和大小。请删去它，并用 local 声明。</translation>
    </message>
    <message>
        <source>Lua stopped: %1. An entry that was never set is nil, and lists start at index 1.</source>
        <translation>Lua 已停止：%1。从未赋值的项是 nil，而且列表从下标 1 开始。</translation>
    </message>
    <message>
        <source>There is no function %1. For numbers there are xor, popcount, lowbit, ilog2, isqrt, ipow, gcd, isprime, min, max and abs; for lists, put, drop, sum, mex, count, sorted, map and filter.</source>
        <translation>没有函数 %1。用于数的有 xor、popcount、lowbit、ilog2、isqrt、ipow、gcd、isprime、min、max 和 abs；用于序列的有 put、drop、sum、mex、count、sorted、map 和 filter。</translation>
    </message>
    <message>
        <source>%1 is not available. For words there are s[i], sub, byte, char, len, rep, reverse and format.</source>
        <translation>不能使用 %1。处理字符串可用 s[i]、sub、byte、char、len、rep、reverse 和 format。</translation>
    </message>
    <message>
        <source>The script must define a function such as moves(n) or moves(a, b), with one to eight parameters, and not as a local.</source>
        <translation>脚本必须定义 moves(n) 或 moves(a, b) 这样的函数，参数为一到八个，且不能是 local。</translation>
    </message>
    <message>
        <source>%1 can be called only while moves runs.</source>
        <translation>%1 只能在 moves 运行期间调用。</translation>
    </message>
    <message>
        <source>Play must end, but the moves go round a cycle: %1. If endless play is a draw, declare game { cycles = true }.</source>
        <translation>游戏必须结束，但走法形成了环：%1。如果无限进行算平局，请声明 game { cycles = true }。</translation>
    </message>
    <message>
        <source>This game has outcomes but no values, so a formula must give true for P, and else false.</source>
        <translation>这个游戏只有胜负、没有值，所以公式必须在 P 时为 true，否则为 false。</translation>
    </message>
    <message>
        <source>Call game once, at the top, as in game { state = &quot;list number&quot;, ends = true }. A state has one to eight fields.</source>
        <translation>请在开头调用一次 game，例如 game { state = &quot;list number&quot;, ends = true }。一个状态有一到八个字段。</translation>
    </message>
    <message>
        <source>game has no entry “%1”. It has state, input, letters, ends, cycles, scored and partizan.</source>
        <translation>game 没有“%1”这一项。可用的有 state、input、letters、ends、cycles、scored 和 partizan。</translation>
    </message>
    <message>
        <source>game has no entry “%1”. Did you mean %2?</source>
        <translation>game 没有“%1”这一项。是不是想写 %2？</translation>
    </message>
    <message>
        <source>“%1” is no kind of field. The kinds are number, integer, list, multiset, set, word, board and graph.</source>
        <translation>“%1”不是字段类型。类型有 number、integer、list、multiset、set、word、board 和 graph。</translation>
    </message>
    <message>
        <source>“%1” is no kind of field. Did you mean %2?</source>
        <translation>“%1”不是字段类型。是不是想写 %2？</translation>
    </message>
    <message>
        <source>letters names each letter once, in ASCII. A double quote cannot be a letter, nor can / on a board.</source>
        <translation>letters 中每个字母写一次，且必须是 ASCII 字符。双引号不能作字母，棋盘上也不能用 /。</translation>
    </message>
    <message>
        <source>%1 cannot go with %2. A game with a score ends by over(points), or when there is no move.</source>
        <translation>%1 不能与 %2 同用。计分游戏在调用 over(分数) 或无法行动时结束。</translation>
    </message>
    <message>
        <source>%1 must have one parameter for each field of &quot;%2&quot;.</source>
        <translation>%1 的参数必须与 &quot;%2&quot; 的字段一一对应。</translation>
    </message>
    <message>
        <source>The input differs from the state, so the script needs a function start that turns one into the other.</source>
        <translation>输入与状态不同，所以脚本需要一个 start 函数，把输入变成状态。</translation>
    </message>
    <message>
        <source>start sets %1, and moves reads it, so answers for different inputs would be mixed up. Make it a field of the state.</source>
        <translation>start 设置了 %1，而 moves 又读取它，这样不同输入的答案会混在一起。请把它作为状态的一个字段。</translation>
    </message>
    <message>
        <source>To use %1, add %2 = true to game { … } at the top of the script.</source>
        <translation>要使用 %1，请在脚本开头的 game { … } 中加上 %2 = true。</translation>
    </message>
    <message>
        <source>This is no state of the shape &quot;%2&quot;. Write %1.</source>
        <translation>这不是形如 &quot;%2&quot; 的状态。请写成 %1。</translation>
    </message>
    <message>
        <source>A game that ends by a condition or with a score has no sums, so a move leaves one state. If these are its fields, put them in braces.</source>
        <translation>按条件结束或计分的游戏不能求和，所以一步只能留下一个状态。如果这些是它的字段，请用花括号括起来。</translation>
    </message>
    <message>
        <source>over was given %1. With ends = true it takes &quot;N&quot;, &quot;P&quot; or &quot;D&quot;; with scored = true, whole points.</source>
        <translation>传给 over 的是 %1。声明 ends = true 时应传 &quot;N&quot;、&quot;P&quot; 或 &quot;D&quot;；声明 scored = true 时应传整数分数。</translation>
    </message>
    <message>
        <source>A field has grown past the limit of %1 items.</source>
        <translation>有一个字段超过了 %1 项的上限。</translation>
    </message>
    <message>
        <source>To list words or boards, name their alphabet, as in game { state = &quot;word&quot;, letters = &quot;ab&quot; }.</source>
        <translation>要列举字符串或棋盘，请给出字母表，例如 game { state = &quot;word&quot;, letters = &quot;ab&quot; }。</translation>
    </message>
    <message>
        <source>In Lua a new table equals no other. Write #a == 0 for an empty list, or compare the items.</source>
        <translation>在 Lua 中，新建的表不等于任何别的表。判断空序列请写 #a == 0，否则请逐项比较。</translation>
    </message>
    <message>
        <source>At %1 = %2: %3</source>
        <translation>在 %1 = %2 处：%3</translation>
    </message>
    <message>
        <source>%1 is not defined. Write put(a, i, x) or drop(a, i), with i from 1 to #a; on a board, put(b, row, put(b[row], column, &quot;x&quot;)).</source>
        <translation>%1 没有定义。请写 put(a, i, x) 或 drop(a, i)，其中 i 从 1 到 #a；在棋盘上写 put(b, row, put(b[row], column, &quot;x&quot;))。</translation>
    </message>
    <message>
        <source>%1 is not defined. The points come first, as in score(points, state).</source>
        <translation>%1 没有定义。分数写在前面，如 score(points, state)。</translation>
    </message>
    <message>
        <source>What moves returns is not used. Call move(…) for each option, or with ends = true, over(&quot;N&quot;) or over(&quot;P&quot;) where the game has ended.</source>
        <translation>moves 的返回值不会被使用。请对每个后继调用 move(…)；若声明了 ends = true，可在游戏结束处调用 over(&quot;N&quot;) 或 over(&quot;P&quot;)。</translation>
    </message>
    <message>
        <source>This list has a gap. To remove an item, write drop(a, i).</source>
        <translation>这个列表有空缺。要删除一项，请写 drop(a, i)。</translation>
    </message>
    <message>
        <source>A word is no number. Join words with .. as in s[1] .. s[2].</source>
        <translation>字符串不是数。连接字符串请用 ..，如 s[1] .. s[2]。</translation>
    </message>
    <message>
        <source>local %1 = %2 makes no copy, so a change to %1 changes %2 too. Write local %1 = copy(%2).</source>
        <translation>local %1 = %2 并不复制，所以修改 %1 也会修改 %2。请写 local %1 = copy(%2)。</translation>
    </message>
    <message>
        <source>There is no %1. The first item is %2[1], and the last is %2[#%2].</source>
        <translation>没有 %1。第一项是 %2[1]，最后一项是 %2[#%2]。</translation>
    </message>
    <message>
        <source>%1 gives a copy, and changes nothing. Assign it, or pass it to move.</source>
        <translation>%1 只给出一份副本，并不修改原值。请把它赋给变量，或传给 move。</translation>
    </message>
    <message>
        <source>sub takes the first and the last place, and not a length. Two letters from place i are s:sub(i, i + 1).</source>
        <translation>sub 的参数是起点和终点，而不是长度。从位置 i 起的两个字母是 s:sub(i, i + 1)。</translation>
    </message>
    <message>
        <source>Lists and words have no member %1. Write %2.</source>
        <translation>列表和字符串没有成员 %1。请写 %2。</translation>
    </message>
    <message>
        <source>An end is missing. Write elseif as one word.</source>
        <translation>缺少一个 end。请把 elseif 写成一个词。</translation>
    </message>
    <message>
        <source>A word cannot be changed in place. Write s = put(s, i, &quot;x&quot;); on a board, b = put(b, row, put(b[row], column, &quot;x&quot;)).</source>
        <translation>字符串不能原地修改。请写 s = put(s, i, &quot;x&quot;)；在棋盘上写 b = put(b, row, put(b[row], column, &quot;x&quot;))。</translation>
    </message>
    <message>
        <source>To go through a list, write for i, x in ipairs(a) do. For a word, write for i = 1, #s do.</source>
        <translation>遍历列表请写 for i, x in ipairs(a) do；遍历字符串请写 for i = 1, #s do。</translation>
    </message>
    <message>
        <source>A number is used as a list. If it is meant to be one, declare that at the top, as in game { state = &quot;list&quot; }.</source>
        <translation>一个数被当作列表使用。如果它本应是列表，请在开头声明，如 game { state = &quot;list&quot; }。</translation>
    </message>
    <message>
        <source>A formula must give one whole number, true or false, or one of &quot;P&quot;, &quot;N&quot; and &quot;D&quot;, but this gives %1.</source>
        <translation>公式必须给出一个整数、true 或 false，或者 &quot;P&quot;、&quot;N&quot;、&quot;D&quot; 之一，但这里给出的是 %1。</translation>
    </message>
    <message>
        <source>Play must end, but a move leads from %1 to itself. Does a loop start at 0 instead of 1? If a player may pass, declare game { cycles = true }.</source>
        <translation>游戏必须结束，但有一步从 %1 走到了它自己。是不是某个循环从 0 而不是 1 开始？如果允许停着，请声明 game { cycles = true }。</translation>
    </message>
</context>
<context>
    <name>StaircaseProof</name>
    <message>
        <source>Read the odd stairs as heaps of Nim, and ignore the even ones. Here the xor is %1.</source>
        <translation>把奇数级看作 Nim 的各堆，偶数级先不管。这里的异或和是 %1。</translation>
    </message>
    <message>
        <source>Tokens that leave an odd stair are out of this Nim. So the winning move of Nim can be made: moving %1 down gives a xor of 0.</source>
        <translation>棋子离开奇数级，就相当于从 Nim 中取走。所以可以照搬 Nim 的必胜走法：下移 %1 枚，异或和就成了 0。</translation>
    </message>
    <message>
        <source>The opponent may add to a heap, by moving tokens from an even stair. Here %1 go down from stair %2.</source>
        <translation>对手可以从偶数级往下移，使某一堆变多。这里他从第 %2 级下移了 %1 枚。</translation>
    </message>
    <message>
        <source>The reply is to move the same tokens one stair further. The odd stairs are as they were, and the xor is 0.</source>
        <translation>应着是把同样多的棋子再往下移一级。奇数级恢复原样，异或和仍是 0。</translation>
    </message>
    <message>
        <source>Or the opponent moves from an odd stair. That is a move of Nim, and it makes the xor %1.</source>
        <translation>对手也可以从奇数级往下移。这就是 Nim 中的一步，异或和变成了 %1。</translation>
    </message>
    <message>
        <source>The reply is the winning move of Nim, and the xor is 0 again.</source>
        <translation>应着就是 Nim 的必胜走法，异或和又回到 0。</translation>
    </message>
    <message>
        <source>Tokens only go down, so the game ends, and its last move leaves a xor of 0.</source>
        <translation>棋子只能往下走，所以游戏一定会结束，而最后一步留下的异或和是 0。</translation>
    </message>
    <message>
        <source>stair %1</source>
        <translation>第 %1 级</translation>
    </message>
</context>
<context>
    <name>StripPainter</name>
    <message>
        <source>The gap within each pair is a Nim heap.</source>
        <translation>每对硬币之间的空格就是一堆 Nim 石子。</translation>
    </message>
</context>
<context>
    <name>StripProofs</name>
    <message>
        <source>heap size</source>
        <translation>石子数</translation>
    </message>
    <message>
        <source>From %1 a move reaches %2, which is P. So %1 is N: the player to move wins.</source>
        <translation>从 %1 能走到必败态 %2，所以 %1 是 N：先手必胜。</translation>
    </message>
    <message>
        <source>Every move from %1 reaches an N-position. So %1 is P: the player to move loses.</source>
        <translation>从 %1 只能走到必胜态，所以 %1 是 P：先手必败。</translation>
    </message>
    <message>
        <source>From %1 there is no move, so the player to move has lost: it is P.</source>
        <translation>%1 无步可走，轮到的人已经输了：它是 P。</translation>
    </message>
    <message>
        <source>From %1 there is no move. The other player made the last one and has lost: it is N.</source>
        <translation>%1 无步可走。对手走了最后一步，已经输了：它是 N。</translation>
    </message>
    <message>
        <source>A split is worth the xor of its heaps, as in %1 = %2.</source>
        <translation>分堆后的值是各堆的异或，例如 %1 = %2。</translation>
    </message>
    <message>
        <source>Moves from %1 reach the values %2. The least one missing is %3.</source>
        <translation>从 %1 能走到的 SG 值有 %2。其中没有出现的最小自然数是 %3。</translation>
    </message>
    <message>
        <source>No period of this game is short enough to draw its proof.</source>
        <translation>这个游戏没有短到可以画出证明的循环节。</translation>
    </message>
    <message>
        <source>No move takes more than %1. The larger heap of a split is always at least half of what is left.</source>
        <translation>每步至多取 %1。分堆时，较大的一堆至少占剩余的一半。</translation>
    </message>
    <message>
        <source>No move takes more than %1, so each value follows from the %1 values before it.</source>
        <translation>每步至多取 %1，所以每个值都由它前面的 %1 个值决定。</translation>
    </message>
    <message>
        <source>The %1 values from heap %2 (green) come again from heap %3 (violet), %4 later.</source>
        <translation>从 %2 起的 %1 个值（绿色）在 %4 之后、从 %3 起（紫色）再次出现。</translation>
    </message>
    <message>
        <source>Each split of %2 is a split of %1 with the period added to its larger heap, which keeps that heap’s value. So the two have the same mex.</source>
        <translation>%2 的每种分法，都是 %1 的某种分法给较大的一堆加上循环节，而该堆的值不变。所以两者的 mex 相同。</translation>
    </message>
    <message>
        <source>So heaps %1 and %2 see the same values, and have the same mex. Now the repeat is one longer.</source>
        <translation>于是 %1 和 %2 看到的值相同，mex 也相同。重复的部分又长了一格。</translation>
    </message>
    <message>
        <source>The same holds for the next heap, and the next, for ever. The period is %1, from heap %2.</source>
        <translation>下一个、再下一个都是如此，直到永远。循环节是 %1，从 %2 开始。</translation>
    </message>
    <message>
        <source>From %1, no move reaches the next multiple: it is %2 away.</source>
        <translation>从 %1 出发，怎么走都到不了下一个倍数：相差 %2。</translation>
    </message>
    <message>
        <source>Heap %1 has no move, so no value is reached, and its own is 0.</source>
        <translation>剩 %1 颗时无法再取，走不到任何值，所以 SG 值是 0。</translation>
    </message>
    <message>
        <source>Here a move takes 1 to %1, so mark the multiples of %2.</source>
        <translation>这里每次取 1 到 %1 颗，所以先标出 %2 的倍数。</translation>
    </message>
    <message>
        <source>%1 is not a multiple. Take the remainder, %2, and leave a multiple.</source>
        <translation>%1 不是倍数。取走余数 %2，就留下了一个倍数。</translation>
    </message>
    <message>
        <source>If the opponent takes %1, reply by taking %2. Together that is %3.</source>
        <translation>对手取 %1 颗，我们就取 %2 颗，合起来正好是 %3 颗。</translation>
    </message>
    <message>
        <source>One player lands on every multiple, and at last on 0.</source>
        <translation>这样，一方每次都留下倍数，最后留下 0。</translation>
    </message>
    <message>
        <source>From %1, only the value %2 can be reached. The least one missing is %3.</source>
        <translation>从 %1 只能走到 SG 值 %2。没有出现的最小自然数是 %3。</translation>
    </message>
</context>
<context>
    <name>StripTool</name>
    <message>
        <source>Drag a coin, or ← →, to move it · ↑ ↓ choose a coin · click a square to add one · double-click to remove it</source>
        <translation>拖动硬币或按 ← → 移动 · ↑ ↓ 选择硬币 · 点击空格添加 · 双击移除</translation>
    </message>
    <message>
        <source>Add a coin</source>
        <translation>添加硬币</translation>
    </message>
    <message>
        <source>Move a coin</source>
        <translation>移动硬币</translation>
    </message>
    <message>
        <source>The last one stays.</source>
        <translation>最后一个不能删除。</translation>
    </message>
    <message>
        <source>Remove a coin</source>
        <translation>移除硬币</translation>
    </message>
    <message>
        <source>Drag a coin to the left, or click the square that it should reach</source>
        <translation>向左拖动硬币，或点击它要到达的格子</translation>
    </message>
</context>
<context>
    <name>SumProofs</name>
    <message>
        <source>The xor is %1. Its top bit, worth %2, is set in an odd number of heaps, so in at least one: the heap of %3.</source>
        <translation>异或和是 %1。它的最高位（%2）在奇数个堆里是 1，所以至少有一堆：%3 这一堆。</translation>
    </message>
    <message>
        <source>Flip that heap’s bits wherever the xor has a 1: %1 ⊕ %2 = %3. Its highest change is a 1 that becomes 0, so it is smaller, and this is a move.</source>
        <translation>把这一堆在异或和为 1 的各位取反：%1 ⊕ %2 = %3。最高的改动是 1 变成 0，所以它变小了，这是合法的一步。</translation>
    </message>
    <message>
        <source>Now every column is even, and the xor is 0.</source>
        <translation>现在每一位都是偶数个 1，异或和为 0。</translation>
    </message>
    <message>
        <source>A move changes one heap, here %1 to %2. Each column where that heap’s bit changes becomes odd, so no move keeps the xor 0.</source>
        <translation>一步只改变一堆，这里是 %1 变成 %2。这一堆变动的每一位都成了奇数，所以没有哪一步能保持异或和为 0。</translation>
    </message>
    <message>
        <source>The SJ theorem carries this over to Grundy values, if play ends once every part is worth 0 and no move splits. Here its formula says %1, and the truth is %2.</source>
        <translation>若所有部分的 SG 值都为 0 时游戏即结束，且不能分堆，SJ 定理就把这个结论推广到 SG 值。这里公式给出 %1，实际是 %2。</translation>
    </message>
    <message>
        <source>A part lasts an odd number of steps exactly if the first player wins it. Only the longest matters, and that lasts %1.</source>
        <translation>一个部分持续奇数步，当且仅当先手赢得它。只有最长的那个起作用，它持续 %1 步。</translation>
    </message>
    <message>
        <source>No heap is above 1. Each move takes one heap, so the player to move wins if their number is even. Here there are %1.</source>
        <translation>没有一堆大于 1。每一步恰好取走一堆，所以堆数是偶数时先手获胜。这里有 %1 堆。</translation>
    </message>
    <message>
        <source>One heap is above 1, so the xor is not 0. The player to move cuts it to 0 or 1, leaving an odd number of ones, and wins.</source>
        <translation>恰有一堆大于 1，这时异或和不为 0。先手把它取到剩 0 颗或 1 颗，留下奇数个 1，就能获胜。</translation>
    </message>
    <message>
        <source>Two or more are above 1. Whoever keeps making the xor 0, as in Nim, is the first to be given the case before. Here the xor is %1.</source>
        <translation>至少两堆大于 1。像 Nim 那样总把异或和变成 0 的一方，会先遇到上一种情形。这里的异或和是 %1。</translation>
    </message>
    <message>
        <source>Write the heaps in binary, and add each column with no carry. That is the xor.</source>
        <translation>把各堆写成二进制，每一列分别相加，不进位。这就是异或。</translation>
    </message>
    <message>
        <source>One player can always leave a xor of 0, and the other never can. The last move leaves 0.</source>
        <translation>一方总能留下异或和 0，另一方永远做不到，而最后一步留下的正是 0。</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses. There are three cases, by how many heaps are above 1.</source>
        <translation>走最后一步的人输。按大于 1 的堆有几个，分三种情形。</translation>
    </message>
    <message>
        <source>Outside those conditions it can fail. In Kayles a move takes one pin or two neighbours from a row. A row of 8 is worth %1, so the formula says %2.</source>
        <translation>条件不满足时，公式可能出错。Kayles 每次从一排中击倒一个瓶子或相邻的两个。一排 8 个的 SG 值是 %1，所以公式给出 %2。</translation>
    </message>
    <message>
        <source>But a search finds that the first player wins, by leaving this position. Where moves split, only a search is exact.</source>
        <translation>但搜索表明，先手留下图中的局面就能获胜。走法会拆分时，只有搜索才可靠。</translation>
    </message>
    <message>
        <source>Whoever would win a part alone makes it last as long as possible, and the other player ends it as soon as possible. That fixes its number of steps.</source>
        <translation>单独玩某个部分能赢的一方，会尽量拖长它；另一方则尽快结束它。这就确定了它的步数。</translation>
    </message>
    <message>
        <source>The first player moves in every part. The longest now lasts %1.</source>
        <translation>先手在每个部分里各走一步。现在最长的部分还剩 %1 步。</translation>
    </message>
    <message>
        <source>The second player moves in every part. The longest now lasts %1.</source>
        <translation>后手在每个部分里各走一步。现在最长的部分还剩 %1 步。</translation>
    </message>
    <message>
        <source>No part has a move left.</source>
        <translation>所有部分都无法再走了。</translation>
    </message>
</context>
<context>
    <name>SurveyCommand</name>
    <message>
        <source>“%1” is no range. Write it like a=1..29.</source>
        <translation>“%1”不是范围。请写成 a=1..29 这样。</translation>
    </message>
    <message>
        <source>Prints a CSV row of period facts for each member of a family, such as &quot;subtract(a,b,30)&quot; a=1..29 b=1..29.</source>
        <translation>为一族游戏的每个成员输出一行周期信息（CSV），例如 &quot;subtract(a,b,30)&quot; a=1..29 b=1..29。</translation>
    </message>
    <message>
        <source>Search N values of each (default 2^20; where moves split or no theorem applies, 2^14).</source>
        <translation>每个游戏搜索 N 个值（默认 2^20；走法会分堆或没有定理可用时为 2^14）。</translation>
    </message>
    <message>
        <source>The limit is %1 members at a time.</source>
        <translation>一次最多 %1 个成员。</translation>
    </message>
    <message>
        <source>The family does not use “%1”, or it is given twice.</source>
        <translation>这族游戏没有用到“%1”，或者它被给了两次。</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>The limit is %1 values at a time.</source>
        <translation>一次最多 %1 个值。</translation>
    </message>
    <message>
        <source>Prints the values of single heaps.</source>
        <translation>输出单堆的 SG 值。</translation>
    </message>
    <message>
        <source>The last heap.</source>
        <translation>最后一堆的石子数。</translation>
    </message>
    <message>
        <source>The first heap (default 0; for coins, 1).</source>
        <translation>第一堆的石子数（默认 0；硬币为 1）。</translation>
    </message>
    <message>
        <source>--to must not be below --from.</source>
        <translation>--to 不能小于 --from。</translation>
    </message>
    <message>
        <source>Prints the values of pairs: row a, column b.</source>
        <translation>输出数对的 SG 值：第 a 行，第 b 列。</translation>
    </message>
    <message>
        <source>The number of rows and of columns.</source>
        <translation>行数和列数。</translation>
    </message>
    <message>
        <source>Prints the period of the values, proved or only observed.</source>
        <translation>输出 SG 值的循环节，分为已证明和仅为观察。</translation>
    </message>
    <message>
        <source>Search N values (default 2^20, or as many as take 15 seconds).</source>
        <translation>搜索 N 个值（默认 2^20，或 15 秒内能算出的个数）。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>Proved: %1</source>
        <translation>已证明：%1</translation>
    </message>
    <message>
        <source>Observed: %1</source>
        <translation>仅为观察：%1</translation>
    </message>
    <message>
        <source>No period found in %1 values (see --limit).</source>
        <translation>在 %1 个值内没有找到循环节（参见 --limit）。</translation>
    </message>
    <message>
        <source>This format needs a Grundy value for every heap, and this script has none.</source>
        <translation>这种格式要求每一堆都有 SG 值，而这个脚本没有。</translation>
    </message>
</context>
<context>
    <name>ThermographPainter</name>
    <message>
        <source>tax t</source>
        <translation>税 t</translation>
    </message>
    <message>
        <source>← better for Left</source>
        <translation>← 对左方有利</translation>
    </message>
    <message>
        <source>better for Right →</source>
        <translation>对右方有利 →</translation>
    </message>
    <message>
        <source>The game is %1</source>
        <translation>这个游戏是 %1</translation>
    </message>
    <message>
        <source>Cooled by %1, it is %2</source>
        <translation>冷却 %1 之后是 %2</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>There is no move, so the player to move loses.</source>
        <translation>无步可走，所以轮到的人输。</translation>
    </message>
    <message>
        <source>No move leads to value %1, so whatever the first player does, the second can win.</source>
        <translation>没有哪一步能走到值 %1，所以无论先手怎么走，后手都能赢。</translation>
    </message>
    <message>
        <source>Moves lead to every value below %1, and so to 0, where the opponent loses.</source>
        <translation>能走到小于 %1 的每个值，因此能走到 0，让对手必败。</translation>
    </message>
    <message>
        <source>A Nim heap is worth its size: every smaller heap is one move away.</source>
        <translation>一堆 Nim 的 SG 值就是石子数：一步可以走到任何更小的堆。</translation>
    </message>
    <message>
        <source>The value is the remainder by m + 1 = %1: %2 mod %1 = %3.</source>
        <translation>SG 值是除以 m + 1 = %1 的余数：%2 mod %1 = %3。</translation>
    </message>
    <message>
        <source>Leave a multiple of %1; then answer each take so that the two add up to %1.</source>
        <translation>留下 %1 的倍数；之后对手每取一次，都与他凑成 %1。</translation>
    </message>
    <message>
        <source>The least take is %1 and the largest %2, so the value of n is ⌊(n mod %3) / %1⌋ = %4.</source>
        <translation>最少取 %1，最多取 %2，所以 n 的 SG 值是 ⌊(n mod %3) / %1⌋ = %4。</translation>
    </message>
    <message>
        <source>With takes of %1 or more, the value of n is ⌊n / %1⌋ = %2.</source>
        <translation>每次至少取 %1，n 的 SG 值是 ⌊n / %1⌋ = %2。</translation>
    </message>
    <message>
        <source>Values repeat every %1 from heap %2, so heap %3 is worth the same as heap %4.</source>
        <translation>SG 值从 %2 起以 %1 为循环节，所以 %3 与 %4 的值相同。</translation>
    </message>
    <message>
        <source>The heaps differ by k = %1, and the smaller is exactly ⌊kφ⌋ = %2. Such pairs are the P-positions.</source>
        <translation>两堆之差 k = %1，较小的一堆恰为 ⌊kφ⌋ = %2。这样的数对就是奇异局势。</translation>
    </message>
    <message>
        <source>The heaps differ by k = %1. The P-position with that gap has ⌊kφ⌋ = %2 in its smaller heap, not %3.</source>
        <translation>两堆之差 k = %1。差为 k 的奇异局势，较小的一堆是 ⌊kφ⌋ = %2，而不是 %3。</translation>
    </message>
    <message>
        <source>The heaps differ by k = %2 times r = %1, and the smaller is exactly ⌊kα⌋ = %3, where α = (2 − r + √(r² + 4)) / 2. Such pairs are the P-positions.</source>
        <translation>两堆之差是 r = %1 的 k = %2 倍，较小的一堆恰为 ⌊kα⌋ = %3，其中 α = (2 − r + √(r² + 4)) / 2。这样的数对就是奇异局势。</translation>
    </message>
    <message>
        <source>The heaps differ by k = %2 times r = %1. The P-position with that gap has ⌊kα⌋ = %3 in its smaller heap, not %4, where α = (2 − r + √(r² + 4)) / 2.</source>
        <translation>两堆之差是 r = %1 的 k = %2 倍。这个差对应的奇异局势，较小的一堆是 ⌊kα⌋ = %3，而不是 %4，其中 α = (2 − r + √(r² + 4)) / 2。</translation>
    </message>
    <message>
        <source>In a P-position the heaps differ by a multiple of r = %1, and these differ by %2.</source>
        <translation>奇异局势的两堆之差是 r = %1 的倍数，而这里相差 %2。</translation>
    </message>
    <message>
        <source>An edge is worth 1 more than the vertex it carries. Edges that meet combine by xor.</source>
        <translation>一条边的值等于它上端点的值加 1。相交于一点的各边按异或合并。</translation>
    </message>
    <message>
        <source>The vertices of a cycle can be fused into one, and its edges become loops worth 1 each.</source>
        <translation>环上的顶点可以缩成一个点，环上的边变成自环，每个的值为 1。</translation>
    </message>
    <message>
        <source>Fallen edges, which do not reach the ground, do not count. There are %1 in all.</source>
        <translation>与地面不连通的边已经落下，不计入，共有 %1 条。</translation>
    </message>
    <message>
        <source>The parts’ values xor to %1. Any move changes one value, and with it the xor.</source>
        <translation>各部分的异或和是 %1。任何一步都会改变一个值，异或和随之改变。</translation>
    </message>
    <message>
        <source>The parts’ values xor to %1. A winning move changes one value so that they xor to 0.</source>
        <translation>各部分的异或和是 %1。必胜的一步改变其中一个值，使异或和为 0。</translation>
    </message>
    <message>
        <source>A move that splits leads to the xor of the heaps it leaves.</source>
        <translation>分堆的一步，其值是所留各堆的异或和。</translation>
    </message>
    <message>
        <source>In binary, every column of the heaps adds up to a multiple of k + 1 = %1, and no move keeps that.</source>
        <translation>写成二进制后，各堆每一位之和都是 k + 1 = %1 的倍数，而任何一步都会破坏这一点。</translation>
    </message>
    <message>
        <source>In binary, some column of the heaps does not add up to a multiple of k + 1 = %1. A winning move mends all columns.</source>
        <translation>写成二进制后，某一位之和不是 k + 1 = %1 的倍数。必胜的一步能把所有位都调整好。</translation>
    </message>
    <message>
        <source>The larger number is less than φ times the smaller, so the one move is forced, and it hands over a choice.</source>
        <translation>较大的数不到较小数的 φ 倍，所以只有一种走法，而这会把选择权交给对手。</translation>
    </message>
    <message>
        <source>The numbers are equal, or the larger is more than φ times the smaller. The mover can finish, or bring the ratio below φ.</source>
        <translation>两数相等，或较大的数超过较小数的 φ 倍。先手可以直接结束，或把比值降到 φ 以下。</translation>
    </message>
    <message>
        <source>Written greedily as a sum of losing openings, %1 ends in %2. That is the smallest winning take, and the cap is only %3.</source>
        <translation>把 %1 贪心地写成必败开局之和，最后一项是 %2。这是最小的必胜取法，而上限只有 %3。</translation>
    </message>
    <message>
        <source>Written greedily as a sum of losing openings, %1 ends in %2. That is the smallest winning take, and the cap of %3 allows it.</source>
        <translation>把 %1 贪心地写成必败开局之和，最后一项是 %2。这是最小的必胜取法，上限 %3 允许这样取。</translation>
    </message>
    <message>
        <source>The coins are worth the xor of their heads, each taken alone.</source>
        <translation>硬币的 SG 值是各枚正面单独存在时的值的异或和。</translation>
    </message>
    <message>
        <source>A lone head is worth the nim product of its column’s value and its row’s.</source>
        <translation>单独一枚正面的 SG 值，是所在列的值与所在行的值的 nim 积。</translation>
    </message>
    <message>
        <source>The ground is all one vertex.</source>
        <translation>整个地面是同一个顶点。</translation>
    </message>
    <message>
        <source>A loop can be cut once and carries nothing, so it is the same as a leaf.</source>
        <translation>自环只能删一次，上面也没有东西，所以相当于一片叶子。</translation>
    </message>
    <message>
        <source>Play can go round a cycle, but the second player has an answer to every move that brings the end nearer.</source>
        <translation>游戏可能绕圈，但后手对每一步都有应对，使终局越来越近。</translation>
    </message>
    <message>
        <source>Play can go round a cycle, but labelling backward from the dead ends shows a move that forces the end.</source>
        <translation>游戏可能绕圈，但从终局倒推可知，有一步能迫使游戏结束。</translation>
    </message>
    <message>
        <source>Labelling backward from the dead ends never reaches this position: either player can avoid losing by going on for ever.</source>
        <translation>从终局倒推永远到不了这个局面：双方都可以一直走下去而不输。</translation>
    </message>
    <message>
        <source>There is no move. The other player made the last one, and has lost.</source>
        <translation>无步可走。对手走了最后一步，已经输了。</translation>
    </message>
    <message>
        <source>Every part is worth 0, so play has ended, and the other player has lost.</source>
        <translation>所有部分的 SG 值都是 0，游戏已结束，对手输了。</translation>
    </message>
    <message>
        <source>No move splits a part, so the SJ theorem holds.</source>
        <translation>没有分堆的走法，所以 SJ 定理成立。</translation>
    </message>
    <message>
        <source>No part is worth more than 1. The count of parts worth 1 is %1, and the mover wins if that count is even.</source>
        <translation>没有值大于 1 的部分。值为 1 的部分有 %1 个，个数为偶数时先手必胜。</translation>
    </message>
    <message>
        <source>Some part is worth more than 1. The mover wins if the xor is not 0, and it is %1.</source>
        <translation>有值大于 1 的部分。异或和不为 0 时先手必胜，这里是 %1。</translation>
    </message>
    <message>
        <source>No formula is a theorem here, so the answer is by an exact search of %1 positions.</source>
        <translation>这里没有定理可用，答案来自对 %1 个局面的精确搜索。</translation>
    </message>
    <message>
        <source>No formula is a theorem here, so positions were labelled backward from the end of the game.</source>
        <translation>这里没有定理可用，各局面是从终局倒推标出的。</translation>
    </message>
    <message>
        <source>The winner of a part drags it out, and its loser hurries. The longest ends at step %1: an odd number, so the first player moves last.</source>
        <translation>能赢某部分的人尽量拖长，会输的人尽快结束。最长的持续 %1 步：是奇数，所以先手走最后一步。</translation>
    </message>
    <message>
        <source>The winner of a part drags it out, and its loser hurries. The longest ends at step %1: an even number, so the second player moves last.</source>
        <translation>能赢某部分的人尽量拖长，会输的人尽快结束。最长的持续 %1 步：是偶数，所以后手走最后一步。</translation>
    </message>
    <message>
        <source>The other parts are worth 0 together, so one part decides.</source>
        <translation>其余部分的异或和为 0，所以胜负由一个部分决定。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Second player wins</source>
        <translation>后手必胜</translation>
    </message>
    <message>
        <source>First player wins</source>
        <translation>先手必胜</translation>
    </message>
    <message>
        <source>Period %1 from heap %2</source>
        <translation>循环节 %1，从 %2 开始</translation>
    </message>
    <message>
        <source>Period %1, rising by %2, from heap %3</source>
        <translation>循环节 %1，每轮增加 %2，从 %3 开始</translation>
    </message>
    <message>
        <source>Observed up to heap %1. No theorem here says that it goes on.</source>
        <translation>观察到 %1 为止。没有定理保证它一直成立。</translation>
    </message>
    <message>
        <source>It follows from the formula for the values.</source>
        <translation>由 SG 值的公式可得。</translation>
    </message>
    <message>
        <source>Heaps %1 repeat as %2. With no take above %3, that is long enough for the Guy–Smith theorem.</source>
        <translation>%1 与 %2 的值相同。每步至多取 %3，这个长度足以应用 Guy–Smith 定理。</translation>
    </message>
    <message>
        <source>Heaps %1 repeat as %2, and no move reaches back more than %3.</source>
        <translation>%1 与 %2 的值相同，而每步至多取 %3。</translation>
    </message>
    <message>
        <source>A side wins moving first if one of its takes leaves a heap that the other loses moving first.</source>
        <translation>若一方能取到一个对方先走必败的堆，则该方先走必胜。</translation>
    </message>
    <message>
        <source>The value is 0: each move can be answered, so whoever starts loses.</source>
        <translation>值为 0：每一步都有应对，所以谁先走谁输。</translation>
    </message>
    <message>
        <source>The value is above 0: Left has more to spare than Right.</source>
        <translation>值大于 0：左方的余裕比右方多。</translation>
    </message>
    <message>
        <source>The value is below 0: Right has more to spare than Left.</source>
        <translation>值小于 0：右方的余裕比左方多。</translation>
    </message>
    <message>
        <source>The value is confused with 0, neither above, below nor equal: whoever starts wins.</source>
        <translation>值与 0 不可比较，既不大于、不小于，也不等于：谁先走谁赢。</translation>
    </message>
    <message>
        <source>Left wins, whoever starts</source>
        <translation>无论谁先走，左方必胜</translation>
    </message>
    <message>
        <source>Right wins, whoever starts</source>
        <translation>无论谁先走，右方必胜</translation>
    </message>
    <message>
        <source>The game has ended here.</source>
        <translation>游戏到此已经结束。</translation>
    </message>
    <message>
        <source>All lines of play were searched. A player wins if some move leaves the other lost.</source>
        <translation>已搜索所有变化。只要有一步能让对方必败，行动方就获胜。</translation>
    </message>
    <message>
        <source>All lines of play were searched. Neither player can force a win, and each can avoid a loss.</source>
        <translation>已搜索所有变化。双方都无法必胜，也都能避免落败。</translation>
    </message>
    <message>
        <source>All lines of play were searched. Each player makes their own points, less the other’s, as large as they can.</source>
        <translation>已搜索所有变化。双方都让自己的得分减对方的得分尽可能大。</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>不允许</translation>
    </message>
    <message>
        <source>Left moves first, and wins</source>
        <translation>左方先走，左方胜</translation>
    </message>
    <message>
        <source>Right moves first, and wins</source>
        <translation>右方先走，右方胜</translation>
    </message>
    <message>
        <source>Right moves first, and Left wins</source>
        <translation>右方先走，左方胜</translation>
    </message>
    <message>
        <source>Left moves first, and Right wins</source>
        <translation>左方先走，右方胜</translation>
    </message>
    <message>
        <source>Where %1 stalks meet, they are Nim heaps. They act as one stalk whose length is their xor, %2.</source>
        <translation>交于一点的 %1 条链都是 Nim 堆，合起来相当于一条链，长度是它们的异或和 %2。</translation>
    </message>
    <message>
        <source>In these games, every part of value 0 that can move has a move to value 1, so the Anti-Nim rule holds.</source>
        <translation>在这些游戏中，每个还能走的 0 值部分都能走到值 1，所以 Anti-Nim 的结论成立。</translation>
    </message>
    <message>
        <source>From heap %2, values rise by %5 every %1 heaps. So heap %3 is worth %6 more than heap %4.</source>
        <translation>从堆 %2 起，每过 %1 个堆，值就增加 %5。所以堆 %3 的值比堆 %4 大 %6。</translation>
    </message>
    <message>
        <source>The lines 0 to %1 of the grid are proved to repeat together, which gives the value so far out.</source>
        <translation>已证明网格的第 0 到 %1 条线一起循环，由此得到这么远处的值。</translation>
    </message>
    <message>
        <source>Two equal parts are worth 0 together: a move in one is answered by the same move in the other.</source>
        <translation>两个相同的部分合起来值为 0：对方在一个中怎么走，就在另一个中照着走。</translation>
    </message>
    <message>
        <source>Every part is tame: in misère play it behaves as some position of Nim does.</source>
        <translation>每个部分都是驯良的：在反常规则下，它的表现和某个 Nim 局面一样。</translation>
    </message>
    <message>
        <source>Each behaves as heaps of 1 do, so the mover wins if the xor is 0, and it is %1.</source>
        <translation>每个部分都像若干个大小为 1 的堆，所以异或和为 0 时先手必胜；这里是 %1。</translation>
    </message>
    <message>
        <source>Some part behaves as if it held a heap above 1, so the mover wins if the xor is not 0, and it is %1.</source>
        <translation>有的部分像含有大于 1 的堆，所以异或和不为 0 时先手必胜；这里是 %1。</translation>
    </message>
    <message>
        <source>One part is far from its end, and any others xor to 0, so the winner is that of normal play.</source>
        <translation>有一个部分离结束还很远，其余部分（如果有）的异或和为 0，所以胜者与正常规则下相同。</translation>
    </message>
    <message>
        <source>One part equals a Nim heap of %2. A search shows that the others make a P-position with a Nim heap of %1, and with no other.</source>
        <translation>有一个部分等于大小为 %2 的 Nim 堆。搜索表明，其余部分只有配上大小为 %1 的 Nim 堆才是必败态。</translation>
    </message>
    <message>
        <source>The misère quotient decides it. That is a monoid of %1 elements, and a sum is P exactly when its heaps’ images multiply into the P-portion.</source>
        <translation>由反常商判定。它是一个有 %1 个元素的幺半群；一个和是必败态，当且仅当各堆的像的乘积属于 P 部分。</translation>
    </message>
    <message>
        <source>Half a turn leaves the board as it is, and no domino covers its middle. So the second player can mirror every move.</source>
        <translation>棋盘旋转半圈后不变，且没有骨牌能盖住中心。所以后手可以对称地模仿每一步。</translation>
    </message>
    <message>
        <source>Half a turn leaves the board as it is. The first player covers its middle, and can then mirror every move.</source>
        <translation>棋盘旋转半圈后不变。先手盖住中心，之后就可以对称地模仿每一步。</translation>
    </message>
    <message>
        <source>On a rectangle, any winning answer to taking the last cell could have been played first. So the first player wins.</source>
        <translation>在矩形上，若取走最后一格之后对方有必胜应手，先手本可以直接那样走。所以先手必胜。</translation>
    </message>
    <message>
        <source>With two rows, the P-positions are those in which the first row is longer by exactly one.</source>
        <translation>只有两行时，必败态恰好是第一行比第二行长 1 的局面。</translation>
    </message>
    <message>
        <source>The steps of %1 heaps in a row come again, all higher by the same even number, and no move reaches back further.</source>
        <translation>连续 %1 个堆的步数再次出现，且都增加了同一个偶数，而任何走法都不会回溯得更远。</translation>
    </message>
    <message>
        <source>It holds in the first %1 values. Beyond them, each move has its match from the heap one period smaller.</source>
        <translation>它在前 %1 个值中成立。再往后，每个走法都能在小一个周期的堆上找到对应的走法。</translation>
    </message>
    <message>
        <source>It holds in the first %1 values, and no larger take has a remainder that could break it.</source>
        <translation>它在前 %1 个值中成立，而更大的取法的余数都不可能破坏它。</translation>
    </message>
    <message>
        <source>It holds in the first %1 values. Beyond them, long takes always reach the low values, and all other options rise with the heap.</source>
        <translation>它在前 %1 个值中成立。再往后，较小的值总能由大的取法到达，其余选项则随堆一起增加。</translation>
    </message>
    <message>
        <source>This line and those before it come back together to an earlier state, with all values higher by the same amount.</source>
        <translation>这条线和它之前的各条线一起回到了先前的状态，只是所有值都增加了同一个数。</translation>
    </message>
    <message>
        <source>Mean %1, temperature %2</source>
        <translation>均值 %1，温度 %2</translation>
    </message>
    <message>
        <source>The same player wins each part that has a move, so it does not matter how long they last.</source>
        <translation>每个还能走的部分都是同一方获胜，所以它们各持续多久无关紧要。</translation>
    </message>
    <message>
        <source>A part and its negative are worth 0 together: a move in one is answered by its mirror image in the other.</source>
        <translation>一个部分和它的相反数合起来值为 0：对方在一个中怎么走，就在另一个中对称地走。</translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>Parts</source>
        <translation>各部分</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>数列</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>石子堆</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>硬币</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Game graph</source>
        <translation>博弈图</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>图谱</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>数轴</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>长条</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>样例表</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Quotient</source>
        <translation>反常商</translation>
    </message>
    <message>
        <source>Tree of options</source>
        <translation>选项树</translation>
    </message>
    <message>
        <source>Thermograph</source>
        <translation>温度图</translation>
    </message>
</context>
<context>
    <name>Widgets</name>
    <message>
        <source>%1 already exists. Do you want to replace it?</source>
        <translation>%1 已存在。要替换它吗？</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::AnatomyView</name>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::ArgumentControl</name>
    <message>
        <source>Change the rule</source>
        <translation>更改规则</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::AtlasView</name>
    <message>
        <source>Map of a family of games</source>
        <translation>一族游戏的图谱</translation>
    </message>
    <message>
        <source>game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>period</source>
        <translation>循环节</translation>
    </message>
    <message>
        <source>from</source>
        <translation>从</translation>
    </message>
    <message>
        <source>largest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Octal codes</source>
        <translation>八进制游戏</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>循环节</translation>
    </message>
    <message>
        <source>Preperiod</source>
        <translation>前导段</translation>
    </message>
    <message>
        <source>Largest value</source>
        <translation>最大 SG 值</translation>
    </message>
    <message>
        <source>Change the atlas</source>
        <translation>更改图谱</translation>
    </message>
    <message>
        <source>%1 of %2 proved · click a game to open it · click a heading to sort</source>
        <translation>%2 个中已证明 %1 个 · 点击游戏即可打开 · 点击表头排序</translation>
    </message>
    <message>
        <source>%1: period %2 from %3, proved</source>
        <translation>%1：循环节 %2，从 %3 开始，已证明</translation>
    </message>
    <message>
        <source>%1: period %2 from %3, observed</source>
        <translation>%1：循环节 %2，从 %3 开始，仅为观察</translation>
    </message>
    <message>
        <source>%1: no period in %2 values</source>
        <translation>%1：%2 个值内没有循环节</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>same as</source>
        <translation>等同于</translation>
    </message>
    <message>
        <source>Your family</source>
        <translation>自定义游戏族</translation>
    </message>
    <message>
        <source>A rule with one or two names in it, and then their ranges</source>
        <translation>含一个或两个名称的规则，后面是它们的范围</translation>
    </message>
    <message>
        <source>One of each</source>
        <translation>每类一个</translation>
    </message>
    <message>
        <source>List only one of the codes that are the same game</source>
        <translation>本质相同的代码只列出一个</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save the table as CSV</source>
        <translation>把表格保存为 CSV</translation>
    </message>
    <message>
        <source>There is no table to save.</source>
        <translation>没有可保存的表格。</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved the table in %1.</source>
        <translation>表格已保存到 %1。</translation>
    </message>
    <message>
        <source>Saved the table in %1, but the search has not ended. Its last column says how far each game has been searched.</source>
        <translation>表格已保存到 %1，但搜索尚未结束。最后一列是每个游戏已搜索到的位置。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::BruteForce</name>
    <message>
        <source>Choose your brute force</source>
        <translation>选择你的暴力程序</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Answers from a program</source>
        <translation>从程序获取答案</translation>
    </message>
    <message>
        <source>The program reads inputs to the end, a list as its length and then its items. It prints one answer a line: P, N or a number.</source>
        <translation>程序一直读到输入结束，序列先给长度再给元素。每行输出一个答案：P、N 或一个数。</translation>
    </message>
    <message>
        <source>It reads</source>
        <translation>读入</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Name one to eight of number, integer, list, multiset, set, word, board and graph, and each letter once.</source>
        <translation>请给出一到八个 number、integer、list、multiset、set、word、board 或 graph，且每个字母只出现一次。</translation>
    </message>
    <message>
        <source>This range has %1 inputs, and the limit is %2.</source>
        <translation>这个范围有 %1 个输入，上限是 %2。</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Run the program again</source>
        <translation>重新运行程序</translation>
    </message>
    <message>
        <source>The program has changed, and was run again.</source>
        <translation>程序已改变，已重新运行。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::CaptionBar</name>
    <message>
        <source>Caption</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Back (Page Up)</source>
        <translation>后退（Page Up）</translation>
    </message>
    <message>
        <source>Forward (Page Down)</source>
        <translation>前进（Page Down）</translation>
    </message>
    <message>
        <source>Play the proof</source>
        <translation>播放证明</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Show the answer (Page Down)</source>
        <translation>显示答案（Page Down）</translation>
    </message>
    <message>
        <source>Keep (K)</source>
        <translation>保留 (K)</translation>
    </message>
    <message>
        <source>Make this the scene’s own position</source>
        <translation>把它设为这个场景的局面</translation>
    </message>
    <message>
        <source>Restore (R)</source>
        <translation>恢复 (R)</translation>
    </message>
    <message>
        <source>Go back to the scene as it was prepared</source>
        <translation>回到备课时的场景</translation>
    </message>
    <message>
        <source>The words still hold</source>
        <translation>文字仍然适用</translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation>去掉这个标记</translation>
    </message>
    <message>
        <source>Two people (T)</source>
        <translation>双人对局 (T)</translation>
    </message>
    <message>
        <source>Let two people play, with no computer</source>
        <translation>由两个人对局，电脑不参与</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Accept the words</source>
        <translation>确认文字</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::CellPreview</name>
    <message>
        <source>The cells, and what each was taken for</source>
        <translation>各单元格及其角色</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::CensusBox</name>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Count from</source>
        <translation>计数起点</translation>
    </message>
    <message>
        <source>Count to</source>
        <translation>计数终点</translation>
    </message>
    <message>
        <source>from</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>The range ends before it starts.</source>
        <translation>范围的终点在起点之前。</translation>
    </message>
    <message>
        <source>%1 P and %2 N, counted by the period</source>
        <translation>%1 个 P，%2 个 N（按循环节计数）</translation>
    </message>
    <message>
        <source>%1 P and %2 N</source>
        <translation>%1 个 P，%2 个 N</translation>
    </message>
    <message>
        <source>Histogram of the values</source>
        <translation>SG 值的直方图</translation>
    </message>
    <message>
        <source>P at %1, …; the last is %2.</source>
        <translation>必败态：%1, …；最后一个是 %2。</translation>
    </message>
    <message>
        <source>P at %1.</source>
        <translation>必败态：%1。</translation>
    </message>
    <message>
        <source>The latest records: %1.</source>
        <translation>最近的新高：%1。</translation>
    </message>
    <message>
        <source>%1 are rare (green), and %2 common.</source>
        <translation>稀有的（绿色）有 %1 个，常见的有 %2 个。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::Clipboard</name>
    <message>
        <source>Copied the whole position: %1 characters.</source>
        <translation>已复制整个局面：%1 个字符。</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy a position or some data first.</source>
        <translation>剪贴板里没有文字。请先复制一个局面或一些数据。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::CodeTable</name>
    <message>
        <source>take</source>
        <translation>取</translation>
    </message>
    <message>
        <source>leave nothing</source>
        <translation>不留</translation>
    </message>
    <message>
        <source>leave 1 heap</source>
        <translation>留 1 堆</translation>
    </message>
    <message>
        <source>leave 2 heaps</source>
        <translation>留 2 堆</translation>
    </message>
    <message>
        <source>leave 3 heaps</source>
        <translation>留 3 堆</translation>
    </message>
    <message>
        <source>Take %1 and %2</source>
        <translation>分别取 %1 和 %2</translation>
    </message>
    <message>
        <source>Change the rule</source>
        <translation>更改规则</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::CoinView</name>
    <message>
        <source>Coins</source>
        <translation>硬币</translation>
    </message>
    <message>
        <source>Turn the chosen coins</source>
        <translation>翻转所选硬币</translation>
    </message>
    <message>
        <source>Make the move (Enter)</source>
        <translation>走这一步（回车）</translation>
    </message>
    <message>
        <source>Ringed: the coins of a winning move</source>
        <translation>圈出的是必胜一步要翻的硬币</translation>
    </message>
    <message>
        <source>Click the coins to turn, starting with a head, and then press Enter</source>
        <translation>从一枚正面开始点击要翻的硬币，然后按回车</translation>
    </message>
    <message>
        <source>Some heads lie beyond the board, which shows %1 × %1 coins.</source>
        <translation>有些正面在棋盘之外，棋盘只显示 %1 × %1 枚。</translation>
    </message>
    <message>
        <source>Click a coin, or use the arrow keys and Space, to turn it · dark coins are heads · numbers are values of a lone head</source>
        <translation>点击硬币，或用方向键和空格翻转 · 深色是正面 · 数字是单独一枚正面的 SG 值</translation>
    </message>
    <message>
        <source>Turn a coin</source>
        <translation>翻转硬币</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::CommandPalette</name>
    <message>
        <source>No command, game or lesson has that name.</source>
        <translation>没有叫这个名字的命令、游戏或课程。</translation>
    </message>
    <message>
        <source>Type a command, a game or a lesson, in English or Chinese</source>
        <translation>输入命令、游戏或课程的名字，中英文均可</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::CompareBox</name>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Go to the difference</source>
        <translation>转到不同之处</translation>
    </message>
    <message>
        <source>Now change the rule, or open another game.</source>
        <translation>现在更改规则，或打开另一个游戏。</translation>
    </message>
    <message>
        <source>Only two sequences, or two grids, can be compared.</source>
        <translation>只能比较两个数列或两个网格。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>The two agree for ever, as their periods prove.</source>
        <translation>由循环节可证，两者永远相同。</translation>
    </message>
    <message>
        <source>The two agree up to %1.</source>
        <translation>两者到 %1 为止都相同。</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Pin this game</source>
        <translation>固定这个游戏</translation>
    </message>
    <message>
        <source>Pinned: %1. %2</source>
        <translation>已固定：%1。%2</translation>
    </message>
    <message>
        <source>The first difference is at %1: the pinned game has %2, and this one %3.</source>
        <translation>第一个不同之处在 %1：固定的游戏是 %2，当前游戏是 %3。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::DeckFiles</name>
    <message>
        <source>Page Down goes through the lesson, and F5 presents it.</source>
        <translation>按 Page Down 浏览课程，按 F5 放映。</translation>
    </message>
    <message>
        <source>Save the deck</source>
        <translation>保存讲义</translation>
    </message>
    <message>
        <source>Nimscope deck (*.nimscope)</source>
        <translation>Nimscope 讲义 (*.nimscope)</translation>
    </message>
    <message>
        <source>The deck is too large to save: the limit is %1 MB.</source>
        <translation>讲义太大，无法保存：上限是 %1 MB。</translation>
    </message>
    <message>
        <source>%1 Nothing was changed on disk.</source>
        <translation>%1磁盘上的文件没有改动。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>There are unsaved changes. Save them first?</source>
        <translation>有未保存的更改。要先保存吗？</translation>
    </message>
    <message>
        <source>This is the work that was unsaved when Nimscope last ended. Save it to keep it.</source>
        <translation>这是上次退出时未保存的内容。如需保留，请保存。</translation>
    </message>
    <message>
        <source>Saved %1, without the what-if. K keeps that.</source>
        <translation>已保存 %1，但不含当前的假设。按 K 可保留它。</translation>
    </message>
    <message>
        <source>%1 has changed on disk since this window read it. Replacing it would lose those changes.</source>
        <translation>在这个窗口读取之后，磁盘上的 %1 已被修改。覆盖它会丢失那些修改。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Unsaved work would not outlast a crash, so save it elsewhere. %1</source>
        <translation>程序一旦崩溃，未保存的内容就会丢失，请另存到别处。%1</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::Document</name>
    <message>
        <source>Keep the typed script</source>
        <translation>保留输入的脚本</translation>
    </message>
    <message>
        <source>Keep the what-if</source>
        <translation>保留假设</translation>
    </message>
    <message>
        <source>Restore the scene</source>
        <translation>恢复场景</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::ExampleTools</name>
    <message>
        <source>All graphs</source>
        <translation>所有图</translation>
    </message>
    <message>
        <source>All graphs on some vertices, and not only the trees with root 1</source>
        <translation>列举给定顶点上的所有图，而不只是以 1 为根的树</translation>
    </message>
    <message>
        <source>Use a smaller range</source>
        <translation>改用较小的范围</translation>
    </message>
    <message>
        <source>where…</source>
        <translation>筛选条件…</translation>
    </message>
    <message>
        <source>Show only the rows for which a formula is true, such as sum(a) % 2 == 0</source>
        <translation>只显示使公式为真的行，例如 sum(a) % 2 == 0</translation>
    </message>
    <message>
        <source>+ column</source>
        <translation>+ 添加列</translation>
    </message>
    <message>
        <source>Type a formula, such as xor(a), and press Enter</source>
        <translation>输入公式，例如 xor(a)，然后按回车</translation>
    </message>
    <message>
        <source>Change the range</source>
        <translation>更改范围</translation>
    </message>
    <message>
        <source>Filter the examples</source>
        <translation>筛选样例</translation>
    </message>
    <message>
        <source>A range such as 1..5, or one number</source>
        <translation>1..5 这样的范围，或者一个数</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Any column can be a side of the map</source>
        <translation>任何一列都可以作为分布图的坐标轴</translation>
    </message>
    <message>
        <source>Change the map</source>
        <translation>更改分布图</translation>
    </message>
    <message>
        <source>Map:</source>
        <translation>分布图：</translation>
    </message>
    <message>
        <source>edges</source>
        <translation>边数</translation>
    </message>
    <message>
        <source>length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>items</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>all %1 in</source>
        <translation>%1 取遍</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>添加一列</translation>
    </message>
    <message>
        <source>Remove a column</source>
        <translation>删除一列</translation>
    </message>
    <message>
        <source>Sort the examples</source>
        <translation>排序样例</translation>
    </message>
    <message>
        <source>Mismatches</source>
        <translation>不符的行</translation>
    </message>
    <message>
        <source>Show only the rows that your formula gets wrong</source>
        <translation>只显示你的公式算错的行</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::ExamplesView</name>
    <message>
        <source>Table of examples</source>
        <translation>样例表</translation>
    </message>
    <message>
        <source>Map of the examples</source>
        <translation>样例分布图</translation>
    </message>
    <message>
        <source>Click a row, or ↑ ↓, to choose that position · double-click to see it · click a heading to sort</source>
        <translation>点击一行或按 ↑ ↓ 选择局面 · 双击查看该局面 · 点击表头排序</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A filter must be true or false. Compare its number with something, as in %1 == 0.</source>
        <translation>筛选条件必须为真或假。请把这个数与别的数比较，例如 %1 == 0。</translation>
    </message>
    <message>
        <source>This range has no input that the script allows.</source>
        <translation>这个范围里没有脚本允许的输入。</translation>
    </message>
    <message>
        <source>Inputs so far: %1 (%2).</source>
        <translation>目前已有 %1 组输入（%2）。</translation>
    </message>
    <message>
        <source>Inputs: %1 (%2). The rest are unknown.</source>
        <translation>%1 组输入（%2）。其余未知。</translation>
    </message>
    <message>
        <source>Inputs: %1 (%2).</source>
        <translation>共 %1 组输入（%2）。</translation>
    </message>
    <message>
        <source>%1 Shown: %2.</source>
        <translation>%1 显示 %2 组。</translation>
    </message>
    <message>
        <source>Switch the picture</source>
        <translation>切换图示</translation>
    </message>
    <message>
        <source>Click a heading to sort</source>
        <translation>点击表头可以排序</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::ExportActions</name>
    <message>
        <source>&amp;Copy the picture</source>
        <translation>复制图片(&amp;C)</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>已复制图片。</translation>
    </message>
    <message>
        <source>The picture as P&amp;NG…</source>
        <translation>图片存为 P&amp;NG…</translation>
    </message>
    <message>
        <source>The picture as &amp;SVG…</source>
        <translation>图片存为 &amp;SVG…</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>The picture as &amp;PDF…</source>
        <translation>图片存为 &amp;PDF…</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Width in pixels. The height follows the picture’s shape.</source>
        <translation>宽度（像素）。高度按图片比例确定。</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>Drawing the scenes…</source>
        <translation>正在绘制场景…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>A &amp;bare figure, for a paper</source>
        <translation>论文用的纯图(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;PDF…</source>
        <translation>&amp;PDF…</translation>
    </message>
    <message>
        <source>&amp;SVG…</source>
        <translation>&amp;SVG…</translation>
    </message>
    <message>
        <source>&amp;TikZ…</source>
        <translation>&amp;TikZ…</translation>
    </message>
    <message>
        <source>TikZ (*.tex)</source>
        <translation>TikZ (*.tex)</translation>
    </message>
    <message>
        <source>The deck with &amp;answers</source>
        <translation>整份讲义，含答案(&amp;A)</translation>
    </message>
    <message>
        <source>The deck &amp;without answers</source>
        <translation>整份讲义，不含答案(&amp;W)</translation>
    </message>
    <message>
        <source>Export the deck</source>
        <translation>导出讲义</translation>
    </message>
    <message>
        <source>A &amp;web page, for phones…</source>
        <translation>适合手机的网页(&amp;W)…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>&amp;Slides: a PDF page for each step…</source>
        <translation>幻灯片：每一步一页的 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>A &amp;handout: two scenes a PDF page…</source>
        <translation>打印稿：每页两个场景的 PDF(&amp;H)…</translation>
    </message>
    <message>
        <source>%1-answers</source>
        <translation>%1-含答案</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::FieldsPane</name>
    <message>
        <source>The fields of the state</source>
        <translation>状态的各个字段</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add an item, a letter or a column (Insert)</source>
        <translation>添加一项、一个字母或一列（Insert）</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove the chosen item or letter, or the last column (Delete)</source>
        <translation>删除所选的项或字母，或最后一列（Delete）</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>添加一行</translation>
    </message>
    <message>
        <source>Remove a row</source>
        <translation>删除一行</translation>
    </message>
    <message>
        <source>Click what a move changes; on a bar, the lowest object to take · or click a move below</source>
        <translation>点击这一步要改变的地方；在柱上点击要取走的最低一块 · 也可点击下方的走法</translation>
    </message>
    <message>
        <source>Click a letter to change it, or choose it with ← → and type · click a move below to make it</source>
        <translation>点击字母可更换，也可用 ← → 选中后键入 · 点击下方的走法即可走棋</translation>
    </message>
    <message>
        <source>Drag a bar, or ↑ ↓, to resize it · ← → choose a bar · click a move below to make it</source>
        <translation>拖动柱子或按 ↑ ↓ 改变高度 · ← → 选择柱子 · 点击下方的走法即可走棋</translation>
    </message>
    <message>
        <source>Nothing is left.</source>
        <translation>什么都不剩了。</translation>
    </message>
    <message>
        <source>The last move won the game.</source>
        <translation>上一步赢得了游戏。</translation>
    </message>
    <message>
        <source>The last move lost the game.</source>
        <translation>上一步输掉了游戏。</translation>
    </message>
    <message>
        <source>Change a number</source>
        <translation>更改一个数</translation>
    </message>
    <message>
        <source>Change a letter</source>
        <translation>更改一个字母</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>添加一项</translation>
    </message>
    <message>
        <source>Remove an item</source>
        <translation>删除一项</translation>
    </message>
    <message>
        <source>+ row</source>
        <translation>+ 行</translation>
    </message>
    <message>
        <source>− row</source>
        <translation>− 行</translation>
    </message>
    <message>
        <source>Type a value in the bar above · click a move below to make it</source>
        <translation>在上方的输入栏中输入一个值 · 点击下方的走法即可走棋</translation>
    </message>
    <message>
        <source>Click the cells of a move · or click a move below</source>
        <translation>点击一步所涉及的格子 · 或点击下方的走法</translation>
    </message>
    <message>
        <source>Click a cell to change it, or choose it with the arrow keys and type · click a move below to make it</source>
        <translation>点击格子可修改它，也可用方向键选中后键入 · 点击下方的走法即可走棋</translation>
    </message>
    <message>
        <source>+ column</source>
        <translation>+ 列</translation>
    </message>
    <message>
        <source>− column</source>
        <translation>− 列</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::FoldTools</name>
    <message>
        <source>fold at</source>
        <translation>每行</translation>
    </message>
    <message>
        <source>Fold at a multiple of the period, where there is one</source>
        <translation>有循环节时，按它的倍数折行</translation>
    </message>
    <message>
        <source>Show ▾</source>
        <translation>显示 ▾</translation>
    </message>
    <message>
        <source>Differences, P-positions, no trend, other indices</source>
        <translation>差分、必败态、去除趋势、其他进制</translation>
    </message>
    <message>
        <source>lag</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>The values line up at this width</source>
        <translation>按这个宽度折行，值能对齐</translation>
    </message>
    <message>
        <source>Differences at a lag</source>
        <translation>隔项差分</translation>
    </message>
    <message>
        <source>P-positions only</source>
        <translation>只看必败态</translation>
    </message>
    <message>
        <source>Linear trend removed</source>
        <translation>去除线性趋势</translation>
    </message>
    <message>
        <source>Decimal indices</source>
        <translation>十进制下标</translation>
    </message>
    <message>
        <source>Binary indices</source>
        <translation>二进制下标</translation>
    </message>
    <message>
        <source>Zeckendorf indices</source>
        <translation>齐肯多夫下标</translation>
    </message>
    <message>
        <source>Change what the table shows</source>
        <translation>更改表格的显示内容</translation>
    </message>
    <message>
        <source>Refold the table</source>
        <translation>重新折行</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::FormulaBox</name>
    <message>
        <source>Your formula</source>
        <translation>你的公式</translation>
    </message>
    <message>
        <source>Check from this index</source>
        <translation>从这个下标开始检验</translation>
    </message>
    <message>
        <source>Go to the first</source>
        <translation>转到第一处</translation>
    </message>
    <message>
        <source>from</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Check a formula</source>
        <translation>检验公式</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检验…</translation>
    </message>
    <message>
        <source>At %1 it says %2, but that is %3. Mismatches up to %4: %5.</source>
        <translation>在 %1 处公式给出 %2，实际是 %3。到 %4 为止共有 %5 处不符。</translation>
    </message>
    <message>
        <source>There is nothing to check from there.</source>
        <translation>从那里开始没有可检验的值。</translation>
    </message>
    <message>
        <source>✓ It holds up to %1. That is observed, not proved.</source>
        <translation>✓ 到 %1 为止都成立。这只是观察，不是证明。</translation>
    </message>
    <message>
        <source>%1   or   %2</source>
        <translation>%1   或   %2</translation>
    </message>
    <message>
        <source>A Lua expression. A number claims the value, and true or false claims P.
It has the functions of scripts, and g for the answer at another input.</source>
        <translation>一个 Lua 表达式。数表示值，true 或 false 表示是否为 P。
可以使用脚本的函数，以及表示另一输入答案的 g。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>C++</source>
        <translation>C++</translation>
    </message>
    <message>
        <source>✓ It holds on all %1 inputs. That is observed, not proved.</source>
        <translation>✓ 在全部 %1 个输入上成立。这是观察，不是证明。</translation>
    </message>
    <message>
        <source>At %1 it says %2, but that is %3.</source>
        <translation>在 %1，公式给出 %2，实际是 %3。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::Gallery</name>
    <message>
        <source>Search games</source>
        <translation>搜索游戏</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>No game matches. Any rule can be typed into the bar.</source>
        <translation>没有匹配的游戏。任何规则都可以直接在输入栏里键入。</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::GameGraphView</name>
    <message>
        <source>Every position that can be reached · click an option to move there · wheel to zoom</source>
        <translation>所有可到达的局面 · 点击后继即可走到那里 · 滚轮缩放</translation>
    </message>
    <message>
        <source>Right starts</source>
        <translation>右方先走</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::GraphControls</name>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Grow, drag and delete (E)</source>
        <translation>生长、拖动和删除（E）</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>删边</translation>
    </message>
    <message>
        <source>Click an edge to make that move (C)</source>
        <translation>点击一条边即走这一步（C）</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Lay the graph out afresh and fit it to the window</source>
        <translation>重新布局并适应窗口</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>A new random tree</source>
        <translation>生成一棵随机树</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Read a judge’s edge list from the clipboard</source>
        <translation>从剪贴板读取题目的边表</translation>
    </message>
    <message>
        <source>Reduce ›</source>
        <translation>化简 ›</translation>
    </message>
    <message>
        <source>One step toward a single stalk of the same value (])</source>
        <translation>朝 SG 值相同的一条链化简一步（]）</translation>
    </message>
    <message>
        <source>‹</source>
        <translation>‹</translation>
    </message>
    <message>
        <source>One step back ([)</source>
        <translation>后退一步（[）</translation>
    </message>
    <message>
        <source>Hang</source>
        <translation>倒挂</translation>
    </message>
    <message>
        <source>Hang from the root, as in textbooks</source>
        <translation>像教科书那样让根在上</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Show what each vertex and edge is worth</source>
        <translation>显示每个顶点和每条边的值</translation>
    </message>
    <message>
        <source>Winning cuts</source>
        <translation>必胜删边</translation>
    </message>
    <message>
        <source>Mark the cuts that win</source>
        <translation>标出能获胜的删边</translation>
    </message>
    <message>
        <source>Switch “%1”</source>
        <translation>切换“%1”</translation>
    </message>
    <message>
        <source>Shapes ▾</source>
        <translation>形状 ▾</translation>
    </message>
    <message>
        <source>Named trees, and their size</source>
        <translation>常见的树及其大小</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>菊花图</translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation>二叉树</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <translation>毛毛虫</translation>
    </message>
    <message>
        <source>Fibonacci tree</source>
        <translation>斐波那契树</translation>
    </message>
    <message>
        <source>%1 edges</source>
        <translation>%1 条边</translation>
    </message>
    <message>
        <source>New tree</source>
        <translation>新建树</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走棋</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>必胜走法</translation>
    </message>
    <message>
        <source>Green edges, which either side cuts (1)</source>
        <translation>绿边，双方都能删（1）</translation>
    </message>
    <message>
        <source>Blue edges, which Left cuts (2)</source>
        <translation>蓝边，左方可删（2）</translation>
    </message>
    <message>
        <source>Red edges, which Right cuts (3)</source>
        <translation>红边，右方可删（3）</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::GraphScreen</name>
    <message>
        <source>Graph editor</source>
        <translation>图编辑器</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::GraphView</name>
    <message>
        <source>Click an arc to move a token along it</source>
        <translation>点击有向边，让棋子沿它移动</translation>
    </message>
    <message>
        <source>Drag a vertex’s + to draw an arc · T places a token · right-click for more</source>
        <translation>拖动顶点的 + 画有向边 · T 放置棋子 · 右键查看更多</translation>
    </message>
    <message>
        <source>Click an edge to cut it</source>
        <translation>点击一条边把它删掉</translation>
    </message>
    <message>
        <source>Choose the other end for %1: click it, or go there and press Enter · Esc cancels</source>
        <translation>为 %1 选择另一端：点击它，或移过去后按回车 · Esc 取消</translation>
    </message>
    <message>
        <source>Click an edge to cut it, or go to a vertex and press X · Ctrl+Z takes it back</source>
        <translation>点击一条边删掉它，或移到顶点后按 X · Ctrl+Z 撤销</translation>
    </message>
    <message>
        <source>Click a vertex’s + to grow, or drag it to join · drop a vertex on another to re-attach · right-click for more</source>
        <translation>点击顶点的 + 长出边，拖动则连边 · 把顶点拖到另一顶点上可改接 · 右键查看更多</translation>
    </message>
    <message>
        <source>One stalk is left: a Nim heap of %1.</source>
        <translation>只剩一条链：相当于一堆 %1 颗。</translation>
    </message>
    <message>
        <source>Step %1. %2</source>
        <translation>第 %1 步。%2</translation>
    </message>
    <message>
        <source>vertex %1  ·  value %2</source>
        <translation>顶点 %1  ·  值 %2</translation>
    </message>
    <message>
        <source>Fit to the window</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Click an edge to paint it · new edges take this colour · click a vertex’s + to grow</source>
        <translation>点击一条边给它涂色 · 新边也用这种颜色 · 点击顶点的 + 长出新边</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::GridLines</name>
    <message>
        <source>Open as a sequence</source>
        <translation>作为数列打开</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>对角线</translation>
    </message>
    <message>
        <source>The P cells in order. Click a heading to open that column.</source>
        <translation>按顺序列出的必败格。点击表头可打开该列。</translation>
    </message>
    <message>
        <source>Too little of that has been computed. Search further, or choose a nearer line.</source>
        <translation>这部分算出的值太少。请继续搜索，或选一条更近的线。</translation>
    </message>
    <message>
        <source>Open a sequence</source>
        <translation>打开数列</translation>
    </message>
    <message>
        <source>Opened %1 values as a table. Undo goes back to the grid.</source>
        <translation>已把 %1 个值作为表格打开。撤销可回到网格。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::GridView</name>
    <message>
        <source>Grid of positions</source>
        <translation>局面网格</translation>
    </message>
    <message>
        <source>P / N</source>
        <translation>P / N</translation>
    </message>
    <message>
        <source>Show who wins from each cell</source>
        <translation>显示每一格的胜负</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>SG 值</translation>
    </message>
    <message>
        <source>Show Grundy values as a heat map</source>
        <translation>用热力图显示 SG 值</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>射线</translation>
    </message>
    <message>
        <source>Show the lines along which the P-positions lie</source>
        <translation>显示必败态所在的直线</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Show only the cells of one value</source>
        <translation>只显示某一个值的格子</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>span</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Go to a cell</source>
        <translation>转到某一格</translation>
    </message>
    <message>
        <source>Two numbers select a cell. One number selects the P-position of that column, where there is a formula.</source>
        <translation>两个数选择一格。有公式时，一个数选择该列的必败态。</translation>
    </message>
    <message>
        <source>Switch the picture</source>
        <translation>切换图</translation>
    </message>
    <message>
        <source>Switch the rays</source>
        <translation>切换射线</translation>
    </message>
    <message>
        <source>Pick out a value</source>
        <translation>筛选一个值</translation>
    </message>
    <message>
        <source>This position lies beyond the picture, which ends at %1.</source>
        <translation>这个局面在图外，图只到 %1。</translation>
    </message>
    <message>
        <source>Click an amber cell to move there · wheel to zoom · drag to pan</source>
        <translation>点击琥珀色格子走过去 · 滚轮缩放 · 拖动平移</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Choose a cell</source>
        <translation>选择格子</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>SG 值 %1</translation>
    </message>
    <message>
        <source>Go to %1, %2</source>
        <translation>转到 %1, %2</translation>
    </message>
    <message>
        <source>Wheel to zoom · drag to pan · drag the token, click or use the arrow keys to choose a cell</source>
        <translation>滚轮缩放 · 拖动平移 · 拖动棋子、点击或用方向键选择格子</translation>
    </message>
    <message>
        <source>Set the span</source>
        <translation>设置范围</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::GuessCard</name>
    <message>
        <source>C++</source>
        <translation>C++</translation>
    </message>
    <message>
        <source>Copy this as a C++ function</source>
        <translation>复制为 C++ 函数</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Copy this as a whole C++ program, in the judge’s form below</source>
        <translation>按下方的评测格式，复制为完整的 C++ 程序</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Put this formula in the field below</source>
        <translation>把这个公式填入下方的输入框</translation>
    </message>
    <message>
        <source>Check a formula</source>
        <translation>检验公式</translation>
    </message>
    <message>
        <source>A near miss</source>
        <translation>差一点成立</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::GuessList</name>
    <message>
        <source>What fits</source>
        <translation>符合的规律</translation>
    </message>
    <message>
        <source>Search further</source>
        <translation>继续搜索</translation>
    </message>
    <message>
        <source>Compute more values, and guess and check again</source>
        <translation>计算更多的值，重新猜测和检验</translation>
    </message>
    <message>
        <source>Copy values ▾</source>
        <translation>复制值 ▾</translation>
    </message>
    <message>
        <source>As a C++ array</source>
        <translation>作为 C++ 数组</translation>
    </message>
    <message>
        <source>As a W/L string</source>
        <translation>作为 W/L 字符串</translation>
    </message>
    <message>
        <source>As a comma list, for the OEIS</source>
        <translation>作为逗号列表（用于 OEIS）</translation>
    </message>
    <message>
        <source>Copied %1 values, from index %2.</source>
        <translation>已复制 %1 个值，从下标 %2 开始。</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>计算中…</translation>
    </message>
    <message>
        <source>%1, as observed up to %2.</source>
        <translation>%1（观察到 %2 为止）。</translation>
    </message>
    <message>
        <source>The values that were guessed on; Search further gives more</source>
        <translation>用于猜测公式的那些值；“继续搜索”可以得到更多</translation>
    </message>
    <message>
        <source>Stopped before the first guess.</source>
        <translation>还没有得到猜测就停止了。</translation>
    </message>
    <message>
        <source>There are no answers to look at.</source>
        <translation>没有可供分析的答案。</translation>
    </message>
    <message>
        <source>Stopped before any formula was found.</source>
        <translation>还没有找到公式就停止了。</translation>
    </message>
    <message>
        <source>Searching for a formula…</source>
        <translation>正在搜索公式…</translation>
    </message>
    <message>
        <source>As a LaTeX table</source>
        <translation>LaTeX 表格</translation>
    </message>
    <message>
        <source>Save as an OEIS b-file…</source>
        <translation>保存为 OEIS b 文件…</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::ImportPanel</name>
    <message>
        <source>What the text holds</source>
        <translation>文本的内容</translation>
    </message>
    <message>
        <source>Which numbers are counts</source>
        <translation>哪些数是计数</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读作</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>第几组</translation>
    </message>
    <message>
        <source>First is</source>
        <translation>起始编号</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Keep it (Enter)</source>
        <translation>保留（回车）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Bring back the position from before (Esc)</source>
        <translation>恢复之前的局面（Esc）</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>共 %1 组</translation>
    </message>
    <message>
        <source>The encoding of this file, and of those that follow</source>
        <translation>这个文件以及之后打开的文件的编码</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Click a cell to change its role.</source>
        <translation>点击单元格可修改它的角色。</translation>
    </message>
    <message>
        <source>other readings</source>
        <translation>其他读法</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::Importer</name>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Nothing was read. %1</source>
        <translation>没有读入任何内容。%1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>%1 If each line is an input and then its answer, put -&gt; before the answer.</source>
        <translation>%1如果每行是一个输入和它的答案，请在答案前加上 -&gt;。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::Ink</name>
    <message>
        <source>Drawing</source>
        <translation>手写内容</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::Inspector</name>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>规律</translation>
    </message>
    <message>
        <source>One move from the chosen part</source>
        <translation>所选部分一步能走到的值</translation>
    </message>
    <message>
        <source>Values one move away</source>
        <translation>一步能走到的值</translation>
    </message>
    <message>
        <source>The smallest one missing, the mex, is %1.</source>
        <translation>没有出现的最小自然数（mex）是 %1。</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>计算中…</translation>
    </message>
    <message>
        <source>The mover wins</source>
        <translation>轮到的人必胜</translation>
    </message>
    <message>
        <source>The mover loses</source>
        <translation>轮到的人必败</translation>
    </message>
    <message>
        <source>Hints are off</source>
        <translation>提示已关闭</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>谁必胜？</translation>
    </message>
    <message>
        <source>Grundy value %1</source>
        <translation>SG 值 %1</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>超出计算范围</translation>
    </message>
    <message>
        <source>Computing the value…</source>
        <translation>正在计算 SG 值…</translation>
    </message>
    <message>
        <source>Grundy value unknown</source>
        <translation>SG 值未知</translation>
    </message>
    <message>
        <source>No Grundy value</source>
        <translation>没有 SG 值</translation>
    </message>
    <message>
        <source>%1 play</source>
        <translation>%1规则</translation>
    </message>
    <message>
        <source>⚠ The SJ formula says %1, and is wrong here.</source>
        <translation>⚠ SJ 公式给出 %1，在这里是错的。</translation>
    </message>
    <message>
        <source>The SJ formula also says %1.</source>
        <translation>SJ 公式也给出 %1。</translation>
    </message>
    <message>
        <source>The SJ formula says %1, but it is no theorem here.</source>
        <translation>SJ 公式给出 %1，但在这里它不是定理。</translation>
    </message>
    <message>
        <source>Winning moves: %1</source>
        <translation>必胜走法：%1</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>必胜走法</translation>
    </message>
    <message>
        <source>One best move, made in every part at once.</source>
        <translation>一种最优走法，在各部分同时走。</translation>
    </message>
    <message>
        <source>There is one, but it was not found.</source>
        <translation>存在必胜走法，但没有找到。</translation>
    </message>
    <message>
        <source>There may be more.</source>
        <translation>可能还有更多。</translation>
    </message>
    <message>
        <source>None: every move lets the opponent win.</source>
        <translation>没有：无论怎么走，对手都能赢。</translation>
    </message>
    <message>
        <source>None, but a move to another drawn position holds the draw.</source>
        <translation>没有，但走到另一个平局局面可以保持平局。</translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>只列出前 %1 种。</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>已证明</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>仅为观察</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>No period found</source>
        <translation>没有找到循环节</translation>
    </message>
    <message>
        <source>None shows in the first %1 values. Zoom out to search further.</source>
        <translation>前 %1 个值里没有出现。缩小视图可继续搜索。</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>值 %1</translation>
    </message>
    <message>
        <source>Value unknown</source>
        <translation>值未知</translation>
    </message>
    <message>
        <source>A line of best play</source>
        <translation>一条最优对局</translation>
    </message>
    <message>
        <source>Points from here, less the other’s: %1</source>
        <translation>此后得分减对方得分：%1</translation>
    </message>
    <message>
        <source>Best moves: %1</source>
        <translation>最优走法：%1</translation>
    </message>
    <message>
        <source>Left: %1</source>
        <translation>左方：%1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>右方：%1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::InspectorPages</name>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Who wins, how, and why</source>
        <translation>谁必胜、怎么赢、为什么</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>规律</translation>
    </message>
    <message>
        <source>Guess, check, compare and count (Ctrl+E)</source>
        <translation>猜测、检验、比较和计数（Ctrl+E）</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>分析栏</translation>
    </message>
    <message>
        <source>Position: %1</source>
        <translation>局面：%1</translation>
    </message>
    <message>
        <source>The script has a fault, so there are no answers for it yet.</source>
        <translation>脚本有错误，所以还没有答案。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::JudgeForm</name>
    <message>
        <source>Case count</source>
        <translation>多组数据</translation>
    </message>
    <message>
        <source>The input starts with the number of cases</source>
        <translation>输入以数据组数开头</translation>
    </message>
    <message>
        <source>Xor of heaps</source>
        <translation>多堆异或</translation>
    </message>
    <message>
        <source>Each case is a count and so many heaps, whose values are added by xor</source>
        <translation>每组数据是堆数和各堆，各堆的值取异或</translation>
    </message>
    <message>
        <source>The words for a win and a loss</source>
        <translation>表示胜和负的词</translation>
    </message>
    <message>
        <source>Words for N, P: Alice,Bob</source>
        <translation>N、P 的输出：Alice,Bob</translation>
    </message>
    <message>
        <source>Give two or three different words, as in Alice,Bob.</source>
        <translation>请给出两个或三个不同的词，例如 Alice,Bob。</translation>
    </message>
    <message>
        <source>Copied a whole C++ program.</source>
        <translation>已复制完整的 C++ 程序。</translation>
    </message>
    <message>
        <source>Copied a C++ function.</source>
        <translation>已复制 C++ 函数。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::Lecture</name>
    <message>
        <source>✓ %1 wins.</source>
        <translation>✓ %1，必胜。</translation>
    </message>
    <message>
        <source>✗ %1 does not win. Ctrl+Z takes it back.</source>
        <translation>✗ %1，不能获胜。按 Ctrl+Z 悔棋。</translation>
    </message>
    <message>
        <source>A winning move: %1.</source>
        <translation>必胜的一步：%1。</translation>
    </message>
    <message>
        <source>✗ No. %1</source>
        <translation>✗ 不对。%1</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>谁必胜？</translation>
    </message>
    <message>
        <source>Find a winning move.</source>
        <translation>请找出必胜的一步。</translation>
    </message>
    <message>
        <source>step %1 / %2</source>
        <translation>第 %1 / %2 步</translation>
    </message>
    <message>
        <source>Every move lets the opponent win.</source>
        <translation>无论怎么走，对手都能赢。</translation>
    </message>
    <message>
        <source>✓ Correct. %1</source>
        <translation>✓ 正确。%1</translation>
    </message>
    <message>
        <source>%1? Enter plays it, and M shows the next.</source>
        <translation>%1？按回车走这一步，按 M 看下一种。</translation>
    </message>
    <message>
        <source>Left first. %1 Right first. %2</source>
        <translation>若左方先走：%1若右方先走：%2</translation>
    </message>
    <message>
        <source>No move wins.</source>
        <translation>没有必胜走法。</translation>
    </message>
    <message>
        <source>A best move: %1.</source>
        <translation>一种最优走法：%1。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::ManualWindow</name>
    <message>
        <source>The manual of Nimscope</source>
        <translation>Nimscope 手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>No page has all of these words.</source>
        <translation>没有同时包含这些词的页面。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Back (Alt+←)</source>
        <translation>后退（Alt+←）</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::MarkdownEdit</name>
    <message>
        <source>&amp;Theorem box</source>
        <translation>定理框(&amp;T)</translation>
    </message>
    <message>
        <source>&gt; **Theorem.** A position is P exactly when $s = 0$.</source>
        <translation>&gt; **定理。**一个局面是必败态，当且仅当 $s = 0$。</translation>
    </message>
    <message>
        <source>&amp;Formula</source>
        <translation>公式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>代码(&amp;C)</translation>
    </message>
    <message>
        <source>Ta&amp;ble</source>
        <translation>表格(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Pause until the next step</source>
        <translation>停顿，等下一步再显示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Image…</source>
        <translation>图片(&amp;I)…</translation>
    </message>
    <message>
        <source>Insert an image</source>
        <translation>插入图片</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg)</source>
        <translation>图片 (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>&amp;Live value</source>
        <translation>实时值(&amp;L)</translation>
    </message>
    <message>
        <source>%1 could not be read as an image.</source>
        <translation>无法把 %1 读作图片。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New deck</source>
        <translation>新建讲义(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Recover &amp;unsaved work</source>
        <translation>恢复未保存的内容(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Play, or stop playing</source>
        <translation>开始或结束对局(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Find the pattern</source>
        <translation>找规律(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Write a rule</source>
        <translation>编写规则(&amp;W)</translation>
    </message>
    <message>
        <source>Write a rule</source>
        <translation>编写规则</translation>
    </message>
    <message>
        <source>Open a &amp;script…</source>
        <translation>打开脚本(&amp;S)…</translation>
    </message>
    <message>
        <source>Open a script</source>
        <translation>打开脚本</translation>
    </message>
    <message>
        <source>Lua scripts (*.lua);;All files (*)</source>
        <translation>Lua 脚本 (*.lua);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open a &amp;table…</source>
        <translation>打开表格(&amp;T)…</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>打开表格</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Paste a t&amp;able</source>
        <translation>粘贴表格(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>复制局面(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Type a position</source>
        <translation>键入局面(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Find a game</source>
        <translation>查找游戏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Stop computing</source>
        <translation>停止计算(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Back to the position</source>
        <translation>回到当前局面(&amp;B)</translation>
    </message>
    <message>
        <source>Go to a &amp;cell</source>
        <translation>转到某一格(&amp;C)</translation>
    </message>
    <message>
        <source>Keyboard to the &amp;picture</source>
        <translation>键盘操作图(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Gallery and scenes</source>
        <translation>游戏与场景(&amp;G)</translation>
    </message>
    <message>
        <source>I&amp;nspector</source>
        <translation>分析栏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>高对比度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Lecture</source>
        <translation>讲课(&amp;L)</translation>
    </message>
    <message>
        <source>The &amp;course</source>
        <translation>课程(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;All the lessons</source>
        <translation>全部课程(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>放映(&amp;P)</translation>
    </message>
    <message>
        <source>Present &amp;on</source>
        <translation>在指定屏幕放映(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Ask the room</source>
        <translation>向全场提问(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Spotlight</source>
        <translation>聚光灯(&amp;S)</translation>
    </message>
    <message>
        <source>A&amp;dd a scene</source>
        <translation>添加场景(&amp;D)</translation>
    </message>
    <message>
        <source>D&amp;uplicate the scene</source>
        <translation>复制场景(&amp;U)</translation>
    </message>
    <message>
        <source>Move the scene &amp;earlier</source>
        <translation>场景前移(&amp;E)</translation>
    </message>
    <message>
        <source>Move the scene &amp;later</source>
        <translation>场景后移(&amp;L)</translation>
    </message>
    <message>
        <source>Delete the sce&amp;ne</source>
        <translation>删除场景(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Notation and keys</source>
        <translation>记法与按键(&amp;N)</translation>
    </message>
    <message>
        <source>Notation and keys</source>
        <translation>记法与按键</translation>
    </message>
    <message>
        <source>&amp;About Nimscope</source>
        <translation>关于 Nimscope(&amp;A)</translation>
    </message>
    <message>
        <source>About Nimscope</source>
        <translation>关于 Nimscope</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Import edges, heaps, coins or a table</source>
        <translation>导入边、石子堆、硬币或数值表</translation>
    </message>
    <message>
        <source>&amp;Paste a position or data</source>
        <translation>粘贴局面或数据(&amp;P)</translation>
    </message>
    <message>
        <source>Open a deck</source>
        <translation>打开讲义</translation>
    </message>
    <message>
        <source>Nimscope decks (*.nimscope);;All files (*)</source>
        <translation>Nimscope 讲义 (*.nimscope);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Answers from &amp;my program…</source>
        <translation>从我的程序获取答案(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Title, text and exercise…</source>
        <translation>标题、正文和练习(&amp;T)…</translation>
    </message>
    <message>
        <source>Present with the presenter’s &amp;view</source>
        <translation>用演讲者视图放映(&amp;V)</translation>
    </message>
    <message>
        <source>Cop&amp;y the scene</source>
        <translation>复制场景到剪贴板(&amp;Y)</translation>
    </message>
    <message>
        <source>Paste a scene a&amp;fter this one</source>
        <translation>在此之后粘贴场景(&amp;F)</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;A position&lt;/b&gt; is a rule, a colon and a state; &lt;tt&gt;+&lt;/tt&gt; adds games.&lt;/p&gt;&lt;pre&gt;subtract(2,4,7): 10^18
wythoff: 15 11
nim: 3 4 + graph: 1-2 2-3 2-4&lt;/pre&gt;&lt;p&gt;&lt;b&gt;P&lt;/b&gt;: the player to move loses. &lt;b&gt;N&lt;/b&gt;: the player to move wins.&lt;/p&gt;&lt;p&gt;&lt;b&gt;In a picture&lt;/b&gt;, the arrow keys choose a cell, a heap or a vertex; with Shift they go ten cells, or move the vertex.&lt;/p&gt;&lt;p&gt;&lt;b&gt;In a graph&lt;/b&gt;, Enter grows an edge, Delete removes a branch, A re-attaches it, R makes the root, J joins it to another vertex, G grounds it, T places a token, X cuts the edge below, E and C switch between Edit and Cut, and 1, 2 and 3 paint green, blue and red.&lt;/p&gt;&lt;p&gt;&lt;b&gt;While presenting&lt;/b&gt; (F5), Page Down and Page Up step, Enter summons the rule bar, R restores the scene, K keeps a what-if, M chooses a move, T switches to two people, A asks the room, P is a pen, H is a highlighter, E erases, B blanks, S is a spotlight, C is high contrast, + and − size the type, and Esc leaves.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;局面&lt;/b&gt;由规则、冒号和状态组成；&lt;tt&gt;+&lt;/tt&gt; 表示游戏的和。&lt;/p&gt;&lt;pre&gt;subtract(2,4,7): 10^18
wythoff: 15 11
nim: 3 4 + graph: 1-2 2-3 2-4&lt;/pre&gt;&lt;p&gt;&lt;b&gt;P&lt;/b&gt;：必败态，轮到的人输。&lt;b&gt;N&lt;/b&gt;：必胜态，轮到的人赢。&lt;/p&gt;&lt;p&gt;&lt;b&gt;在图中&lt;/b&gt;，方向键选择格子、石子堆或顶点；按住 Shift 一次走十格，或移动顶点。&lt;/p&gt;&lt;p&gt;&lt;b&gt;在图编辑器中&lt;/b&gt;，回车长出一条边，Delete 删除分支，A 改接，R 设为根，J 连到另一顶点，G 接地，T 放置棋子，X 删去下方的边，E 和 C 在编辑与删边之间切换；1、2、3 把边涂成绿、蓝、红。&lt;/p&gt;&lt;p&gt;&lt;b&gt;放映时&lt;/b&gt;（F5），Page Down 和 Page Up 翻页，回车呼出输入栏，R 恢复场景，K 保留假设，M 选择走法，A 向全场提问，T 切换双人对局，P 是画笔，H 是荧光笔，E 擦除，B 黑屏，S 聚光灯，C 高对比度，+ 和 − 调整字号，Esc 退出。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Kept tables…</source>
        <translation>已保存的表(&amp;K)…</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Nimscope %1&lt;/b&gt;&lt;/p&gt;&lt;p&gt;An explorer for combinatorial games.&lt;/p&gt;&lt;p&gt;Free software under the GNU GPL, version 3 only, with no warranty. Built with Qt, Lua, GMP, Highway, Boost, libcsv, MD4C, xxHash and JSON for Modern C++.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;Nimscope %1&lt;/b&gt;&lt;/p&gt;&lt;p&gt;组合博弈探索器。&lt;/p&gt;&lt;p&gt;自由软件，仅按 GNU GPL 第 3 版授权，不提供任何担保。使用 Qt、Lua、GMP、Highway、Boost、libcsv、MD4C、xxHash 和 JSON for Modern C++ 构建。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::MoveBoard</name>
    <message>
        <source>Moves of the piece</source>
        <translation>棋子的走法</translation>
    </message>
    <message>
        <source>Click a square:
once for a step,
twice for a slide,
again to clear.</source>
        <translation>点击方格：
一次为走一步，
两次为滑行，
再点则清除。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::NumberLineView</name>
    <message>
        <source>Number line</source>
        <translation>数轴</translation>
    </message>
    <message>
        <source>Triangles mark each side’s options · the path to a number is its stalk: blue steps go up, and red ones down</source>
        <translation>三角形是双方能走到的值 · 通向一个数的路径就是它的链：蓝色向右，红色向左</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::OptionTreeView</name>
    <message>
        <source>Tree of options</source>
        <translation>选项树</translation>
    </message>
    <message>
        <source>Up one move</source>
        <translation>退回一步</translation>
    </message>
    <message>
        <source>Go back toward the whole game (↑)</source>
        <translation>朝整个游戏退回（↑）</translation>
    </message>
    <message>
        <source>Left’s options are solid, and Right’s dashed · ≈ gives only the stops · click one, or ← → ↓, to look into it</source>
        <translation>实线是左方的选项，虚线是右方的 · ≈ 只给出停止值 · 点击选项或按 ← → ↓ 查看它</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::OptionsPane</name>
    <message>
        <source>The moves of the state</source>
        <translation>该状态的走法</translation>
    </message>
    <message>
        <source>wins at once</source>
        <translation>直接获胜</translation>
    </message>
    <message>
        <source>loses at once</source>
        <translation>直接落败</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::PartStrip</name>
    <message>
        <source>Choose a part</source>
        <translation>选择一个部分</translation>
    </message>
    <message>
        <source>part %1 of %2</source>
        <translation>第 %1 部分，共 %2 个</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::PartizanPanel</name>
    <message>
        <source>If Left (blue) starts</source>
        <translation>若左方（蓝）先走</translation>
    </message>
    <message>
        <source>If Right (red) starts</source>
        <translation>若右方（红）先走</translation>
    </message>
    <message>
        <source>Draw the stalk of a number: 5/8</source>
        <translation>画出一个数的链：5/8</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左方</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右方</translation>
    </message>
    <message>
        <source>%1 wins. Winning moves: %2.</source>
        <translation>%1必胜。必胜的走法：%2。</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1必胜。</translation>
    </message>
    <message>
        <source>%1 loses.</source>
        <translation>%1必败。</translation>
    </message>
    <message>
        <source>%1 The best, with the value left:</source>
        <translation>%1最优的走法及走后的值：</translation>
    </message>
    <message>
        <source>Only a fraction whose denominator is a power of two has a finite stalk.</source>
        <translation>只有分母是 2 的幂的分数，才对应有限的链。</translation>
    </message>
    <message>
        <source>Draw a stalk</source>
        <translation>画一条链</translation>
    </message>
    <message>
        <source>That stalk has more than the limit of %1 edges.</source>
        <translation>这条链超过了 %1 条边的上限。</translation>
    </message>
    <message>
        <source>Equal: either can stand for the other in any sum.</source>
        <translation>相等：在任何和中二者都可以互换。</translation>
    </message>
    <message>
        <source>Greater: Left prefers this position to that one.</source>
        <translation>大于：左方更喜欢当前局面。</translation>
    </message>
    <message>
        <source>Less: Right prefers this position to that one.</source>
        <translation>小于：右方更喜欢当前局面。</translation>
    </message>
    <message>
        <source>Confused: in their difference, whoever moves first wins.</source>
        <translation>不可比较：在二者之差中，谁先走谁赢。</translation>
    </message>
    <message>
        <source>%1 The best:</source>
        <translation>%1最优的走法：</translation>
    </message>
    <message>
        <source>Tree of options</source>
        <translation>选项树</translation>
    </message>
    <message>
        <source>Thermograph</source>
        <translation>温度图</translation>
    </message>
    <message>
        <source>Switch the picture</source>
        <translation>切换图示</translation>
    </message>
    <message>
        <source>The value</source>
        <translation>博弈值</translation>
    </message>
    <message>
        <source>Compare with: 1/2, {1|0}, or stalk: BR</source>
        <translation>与之比较：1/2、{1|0} 或 stalk: BR</translation>
    </message>
    <message>
        <source>%1. The value is too long to show, so ≈ gives its stops: the numbers at which play ends if Left or Right starts.</source>
        <translation>%1。这个值太长，所以用 ≈ 给出它的停止值：左方或右方先走时，对局停在哪个数。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::PartsView</name>
    <message>
        <source>Heaps and parts</source>
        <translation>石子堆与各部分</translation>
    </message>
    <message>
        <source>Drag along a heap, or ← →, to resize it · ↑ ↓ choose a line · double-click a name to open its picture</source>
        <translation>沿石子堆拖动或按 ← → 改变大小 · ↑ ↓ 选择一行 · 双击名字打开它的图</translation>
    </message>
    <message>
        <source>Click in up to k heaps to mark what to take, again to unmark, and then press Enter</source>
        <translation>在至多 k 堆中点击标出要取的石子，再点则取消，然后按回车</translation>
    </message>
    <message>
        <source>Click a token to move it, and all to its right, one stair down</source>
        <translation>点击一颗石子，把它和右边的所有石子下移一级</translation>
    </message>
    <message>
        <source>Click or sweep the objects to take, or click a gap to split there</source>
        <translation>点击或划过要取的物件，或点击空隙在那里分堆</translation>
    </message>
    <message>
        <source>Click an object to take it and all to its right · click any other part to open it</source>
        <translation>点击一颗石子，取走它和右边的所有石子 · 点击其他部分可打开它</translation>
    </message>
    <message>
        <source>stair %1</source>
        <translation>第 %1 级</translation>
    </message>
    <message>
        <source>heap %1</source>
        <translation>第 %1 堆</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>添加一个</translation>
    </message>
    <message>
        <source>Add another like the chosen line (Insert)</source>
        <translation>添加一个与所选行相同的部分（Insert）</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove the chosen line (Delete)</source>
        <translation>移除所选的行（Delete）</translation>
    </message>
    <message>
        <source>Add a game ▾</source>
        <translation>添加游戏 ▾</translation>
    </message>
    <message>
        <source>Add another game to the sum</source>
        <translation>往和里再加一个游戏</translation>
    </message>
    <message>
        <source>Moore’s Nim cannot be in a sum: it has no Grundy value to add.</source>
        <translation>Moore 尼姆不能参与求和：它没有可相加的 SG 值。</translation>
    </message>
    <message>
        <source>Add a game</source>
        <translation>添加游戏</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Show the chosen part in its own picture (Enter)</source>
        <translation>用它自己的图显示所选部分（回车）</translation>
    </message>
    <message>
        <source>Make the move</source>
        <translation>走这一步</translation>
    </message>
    <message>
        <source>Take all that is marked (Enter)</source>
        <translation>取走所有标出的石子（回车）</translation>
    </message>
    <message>
        <source>Choose a part</source>
        <translation>选择一个部分</translation>
    </message>
    <message>
        <source>Resize a heap</source>
        <translation>改变石子数</translation>
    </message>
    <message>
        <source>Add a heap</source>
        <translation>添加一堆</translation>
    </message>
    <message>
        <source>Add a part</source>
        <translation>添加一个部分</translation>
    </message>
    <message>
        <source>The last one stays.</source>
        <translation>最后一个不能删除。</translation>
    </message>
    <message>
        <source>Remove a heap</source>
        <translation>移除一堆</translation>
    </message>
    <message>
        <source>Remove a part</source>
        <translation>移除一个部分</translation>
    </message>
    <message>
        <source>Open a part</source>
        <translation>打开一个部分</translation>
    </message>
    <message>
        <source>↑ ↓ choose a line · double-click a name to open its picture</source>
        <translation>↑ ↓ 选择一行 · 双击名称可打开它的图</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::PlayPanel</name>
    <message>
        <source>Go first</source>
        <translation>我先手</translation>
    </message>
    <message>
        <source>Move first against the computer</source>
        <translation>先手对战电脑</translation>
    </message>
    <message>
        <source>Go second</source>
        <translation>我后手</translation>
    </message>
    <message>
        <source>Let the computer move first</source>
        <translation>让电脑先走</translation>
    </message>
    <message>
        <source>2 people</source>
        <translation>双人</translation>
    </message>
    <message>
        <source>Play with no computer</source>
        <translation>不用电脑，两人对局</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show who wins, the values and the winning moves</source>
        <translation>显示胜负、SG 值和必胜走法</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 后退</translation>
    </message>
    <message>
        <source>One move back (Ctrl+Z)</source>
        <translation>后退一步（Ctrl+Z）</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>前进 ›</translation>
    </message>
    <message>
        <source>One move on (Ctrl+Y)</source>
        <translation>前进一步（Ctrl+Y）</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>合法走法</translation>
    </message>
    <message>
        <source>History</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>Perfect play is out of reach here, so the computer’s move may not be the best.</source>
        <translation>这里算不出最优解，电脑的走法未必最好。</translation>
    </message>
    <message>
        <source>Some legal moves</source>
        <translation>部分合法走法</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>%1
✗ Lost the draw</source>
        <translation>%1
✗ 丢掉了平局</translation>
    </message>
    <message>
        <source>%1
✗ Threw the win away</source>
        <translation>%1
✗ 错失了胜局</translation>
    </message>
    <message>
        <source>Left starts</source>
        <translation>左方先走</translation>
    </message>
    <message>
        <source>Start afresh, with the first move for Left (blue)</source>
        <translation>重新开始，由左方（蓝）先走</translation>
    </message>
    <message>
        <source>Right starts</source>
        <translation>右方先走</translation>
    </message>
    <message>
        <source>Start afresh, with the first move for Right (red)</source>
        <translation>重新开始，由右方（红）先走</translation>
    </message>
    <message>
        <source>%1
✗ Gave points away</source>
        <translation>%1
✗ 损失了分数</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::Presenter</name>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Draw on the slide (P)</source>
        <translation>在幻灯片上书写 (P)</translation>
    </message>
    <message>
        <source>Highlighter</source>
        <translation>荧光笔</translation>
    </message>
    <message>
        <source>Highlight on the slide (H)</source>
        <translation>在幻灯片上标记 (H)</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Erase what is drawn on this slide (E)</source>
        <translation>擦除这张幻灯片上的笔迹 (E)</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::ProgramBox</name>
    <message>
        <source>For the judge</source>
        <translation>提交与对拍</translation>
    </message>
    <message>
        <source>Test my program…</source>
        <translation>对拍我的程序…</translation>
    </message>
    <message>
        <source>Run a compiled or Python solution on the examples, now and whenever its file changes</source>
        <translation>在样例上运行编译好的或 Python 的解法；文件改变时自动重新运行</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Choose your solution</source>
        <translation>选择你的解法</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>%1 They are the rows of the Examples picture, up to %2. To test more, widen the range there.</source>
        <translation>%1这些输入就是样例表中的各行，到 %2 为止。要测试更多，请在样例表中放宽范围。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::ProofView</name>
    <message>
        <source>Picture of the proof</source>
        <translation>证明的图</translation>
    </message>
    <message>
        <source>Choose a position</source>
        <translation>选择局面</translation>
    </message>
    <message>
        <source>Page Down and Page Up, or the arrow keys, go through the steps · change the position, and the proof follows</source>
        <translation>用 Page Down、Page Up 或方向键逐步查看 · 改变局面，证明随之改变</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::QuotientView</name>
    <message>
        <source>Misère quotient</source>
        <translation>反常商</translation>
    </message>
    <message>
        <source>heaps up to</source>
        <translation>堆不超过</translation>
    </message>
    <message>
        <source>All heaps</source>
        <translation>所有堆</translation>
    </message>
    <message>
        <source>Go on until a period is proved, or a limit is reached</source>
        <translation>一直算到证明周期或达到上限为止</translation>
    </message>
    <message>
        <source>Choose a heap</source>
        <translation>选择一个堆</translation>
    </message>
    <message>
        <source>Blue elements are P, and green frames one period · point at a cell to read it · click a heap to choose it</source>
        <translation>蓝色元素是 P，绿框是一个周期 · 指向格子可查看它 · 点击一个堆即可选中</translation>
    </message>
    <message>
        <source>Change the heaps of the quotient</source>
        <translation>修改反常商的堆</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Heap %1 has the image %2, and the genus %3.</source>
        <translation>堆 %1 的像是 %2，属（genus）是 %3。</translation>
    </message>
    <message>
        <source>Heap %1 has the image %2.</source>
        <translation>堆 %1 的像是 %2。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::RangeSaver</name>
    <message>
        <source>The range ends before it starts.</source>
        <translation>范围的终点在起点之前。</translation>
    </message>
    <message>
        <source>The first index is %1.</source>
        <translation>第一个下标是 %1。</translation>
    </message>
    <message>
        <source>One file takes at most %1 values.</source>
        <translation>一个文件最多写入 %1 个值。</translation>
    </message>
    <message>
        <source>The last file is still being written.</source>
        <translation>上一个文件还在写入。</translation>
    </message>
    <message>
        <source>Save the values</source>
        <translation>保存这些值</translation>
    </message>
    <message>
        <source>First index</source>
        <translation>起始下标</translation>
    </message>
    <message>
        <source>Last index</source>
        <translation>结束下标</translation>
    </message>
    <message>
        <source>The range holds for both coordinates.</source>
        <translation>这个范围对两个坐标都适用。</translation>
    </message>
    <message>
        <source>Numbers such as 10^6 will do.</source>
        <translation>可以写 10^6 这样的数。</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>%1 was not written. %2</source>
        <translation>没有写入 %1。%2</translation>
    </message>
    <message>
        <source>Saved the values from %1 to %2 in %3.</source>
        <translation>已把 %1 到 %2 的值保存到 %3。</translation>
    </message>
    <message>
        <source>OEIS b-file (*.txt)</source>
        <translation>OEIS b 文件 (*.txt)</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::Referee</name>
    <message>
        <source>A table has no moves to play.</source>
        <translation>表格没有走法，不能对局。</translation>
    </message>
    <message>
        <source>The game is over. Step back in its history to try another line.</source>
        <translation>对局已结束。可在棋谱中后退，尝试别的走法。</translation>
    </message>
    <message>
        <source>The position is still being examined.</source>
        <translation>仍在分析这个局面。</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>现在轮到电脑。</translation>
    </message>
    <message>
        <source>%1. Now move in each of the other parts that can.</source>
        <translation>%1。请继续在其他每个能走的部分里各走一步。</translation>
    </message>
    <message>
        <source>That is not a legal move.</source>
        <translation>这不是合法的走法。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::RuleBar</name>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Type a game, or press ↓ for the list</source>
        <translation>键入一个游戏，或按 ↓ 查看列表</translation>
    </message>
    <message>
        <source>%1 … (%2; Copy gives it all)</source>
        <translation>%1 …（%2；复制可得到全文）</translation>
    </message>
    <message>
        <source>Type a position</source>
        <translation>键入局面</translation>
    </message>
    <message>
        <source>This position is too long to edit here. Typing again replaces it.</source>
        <translation>这个局面太长，不能在这里编辑。再次键入将替换它。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::SceneDetails</name>
    <message>
        <source>Show everything</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Ask the room: hide the answers until revealed</source>
        <translation>向全场提问：揭晓前隐藏答案</translation>
    </message>
    <message>
        <source>Play against the computer</source>
        <translation>与电脑对局</translation>
    </message>
    <message>
        <source>Exercise: who wins?</source>
        <translation>练习：谁必胜？</translation>
    </message>
    <message>
        <source>Exercise: find a winning move</source>
        <translation>练习：找出必胜的一步</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>Show the &amp;picture</source>
        <translation>显示图示(&amp;P)</translation>
    </message>
    <message>
        <source>Title, text and exercise</source>
        <translation>标题、正文和练习</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Ctrl+Z then takes all of it back</source>
        <translation>之后按 Ctrl+Z 可以全部撤销</translation>
    </message>
    <message>
        <source>One language is enough.</source>
        <translation>只写一种语言也可以。</translation>
    </message>
    <message>
        <source>Markdown, with formulas between $ signs. It stands beside the picture.</source>
        <translation>Markdown 文本，公式写在两个 $ 之间。正文显示在图示旁边。</translation>
    </message>
    <message>
        <source>Two or three lines, shown under the picture.</source>
        <translation>两三行字，显示在图示下方。</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>插入(&amp;I)</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Edit the words</source>
        <translation>编辑文字</translation>
    </message>
    <message>
        <source>Reveal the winner</source>
        <translation>揭晓胜负</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>必胜走法</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>SG 值</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>规律</translation>
    </message>
    <message>
        <source>never</source>
        <translation>不揭晓</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>Markdown that follows the text once the answer is revealed.</source>
        <translation>揭晓答案后接在正文之后显示的 Markdown。</translation>
    </message>
    <message>
        <source>Shown only in the presenter’s view, and in no export.</source>
        <translation>只在演讲者视图中显示，不会被导出。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Speaker’s notes</source>
        <translation>演讲者备注</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::SceneStrip</name>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a scene after this one (Ctrl+M)</source>
        <translation>在当前场景后添加一个（Ctrl+M）</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>A deck holds at most %1 scenes.</source>
        <translation>一份讲义最多有 %1 个场景。</translation>
    </message>
    <message>
        <source>Add a scene</source>
        <translation>添加场景</translation>
    </message>
    <message>
        <source>The last one stays.</source>
        <translation>最后一个不能删除。</translation>
    </message>
    <message>
        <source>Delete a scene</source>
        <translation>删除场景</translation>
    </message>
    <message>
        <source>Move a scene</source>
        <translation>移动场景</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Text…</source>
        <translation>正文…</translation>
    </message>
    <message>
        <source>The title, the text and the exercise (F2)</source>
        <translation>标题、正文和练习 (F2)</translation>
    </message>
    <message>
        <source>&amp;Copy the scene</source>
        <translation>复制场景到剪贴板(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste a scene after this one</source>
        <translation>在此之后粘贴场景(&amp;P)</translation>
    </message>
    <message>
        <source>Copied the scene. Paste it into the scenes of any deck.</source>
        <translation>已复制场景。可以把它粘贴到任何讲义的场景列表中。</translation>
    </message>
    <message>
        <source>The clipboard holds no scene. Copy one first.</source>
        <translation>剪贴板里没有场景。请先复制一个。</translation>
    </message>
    <message>
        <source>Paste a scene</source>
        <translation>粘贴场景</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::SceneSwitches</name>
    <message>
        <source>Choose the picture, or a proof</source>
        <translation>选择图或证明</translation>
    </message>
    <message>
        <source>Choose how play ends</source>
        <translation>选择胜负规则</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Play this position (Ctrl+P)</source>
        <translation>从这个局面开始对局（Ctrl+P）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Change the convention</source>
        <translation>更改胜负规则</translation>
    </message>
    <message>
        <source>Switch the picture</source>
        <translation>切换图</translation>
    </message>
    <message>
        <source>Proof: %1</source>
        <translation>证明：%1</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::ScriptPanel</name>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the script as a file, as the command line reads it</source>
        <translation>把脚本存为文件，供命令行读取</translation>
    </message>
    <message>
        <source>Edit the script</source>
        <translation>编辑脚本</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 The picture shows the last script that ran.</source>
        <translation>%1图中显示的是上一个能运行的脚本。</translation>
    </message>
    <message>
        <source>Save the script</source>
        <translation>保存脚本</translation>
    </message>
    <message>
        <source>Lua script (*.lua)</source>
        <translation>Lua 脚本 (*.lua)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Your script %1</source>
        <translation>你的脚本 %1</translation>
    </message>
    <message>
        <source>Scripts ▾</source>
        <translation>脚本 ▾</translation>
    </message>
    <message>
        <source>Templates, worked problems and your own scripts</source>
        <translation>模板、例题和你自己的脚本</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Show the moves that the script gives for the chosen position, line by line</source>
        <translation>逐行显示脚本对所选局面给出的走法</translation>
    </message>
    <message>
        <source>Start from a template:</source>
        <translation>从模板开始：</translation>
    </message>
    <message>
        <source>Worked problems</source>
        <translation>例题</translation>
    </message>
    <message>
        <source>Lua. Call move for each option, with what it leaves. Use // to divide and ~= for “not equal”. put and drop give a changed copy of a list or a word. Ctrl+Space lists all names.</source>
        <translation>Lua。对每个后继调用 move，参数是剩下的局面。整除用 //，不等于用 ~=。put 和 drop 返回序列或字符串修改后的副本。Ctrl+空格列出所有名字。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::SequenceView</name>
    <message>
        <source>Plot of Grundy values</source>
        <translation>SG 值的图像</translation>
    </message>
    <message>
        <source>Folded table of Grundy values</source>
        <translation>SG 值的折行表</translation>
    </message>
    <message>
        <source>span</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>This heap lies beyond the picture, which ends at %1.</source>
        <translation>这一堆在图外，图只到 %1。</translation>
    </message>
    <message>
        <source>Wheel to zoom · drag to pan · click or arrow keys to choose a heap · drag the table to refold it</source>
        <translation>滚轮缩放 · 拖动平移 · 点击或用方向键选择石子数 · 拖动表格重新折行</translation>
    </message>
    <message>
        <source>Choose a heap</source>
        <translation>选择石子数</translation>
    </message>
    <message>
        <source>%1: %2 steps</source>
        <translation>%1：%2 步</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>稀有值</translation>
    </message>
    <message>
        <source>Mark the few heaps whose values are rare: the sparse space</source>
        <translation>标出少数取稀有值的堆，即稀疏空间</translation>
    </message>
    <message>
        <source>Mark the rare values</source>
        <translation>标出稀有值</translation>
    </message>
    <message>
        <source>P / N</source>
        <translation>P / N</translation>
    </message>
    <message>
        <source>Show only who wins, which a sieve finds far sooner than the values</source>
        <translation>只显示胜负；用筛法求胜负比求 SG 值快得多</translation>
    </message>
    <message>
        <source>Show only who wins</source>
        <translation>只显示胜负</translation>
    </message>
    <message>
        <source>Set the span</source>
        <translation>设置范围</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::SettingsControl</name>
    <message>
        <source>The nearest that %1 can be is %2.</source>
        <translation>%1 最接近只能取到 %2。</translation>
    </message>
    <message>
        <source>0 and 1 are</source>
        <translation>0 和 1 表示</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>SG 值</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜负</translation>
    </message>
    <message>
        <source>read as</source>
        <translation>读作</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>first index</source>
        <translation>起始下标</translation>
    </message>
    <message>
        <source>Cells…</source>
        <translation>单元格…</translation>
    </message>
    <message>
        <source>See how the text was read, and change that</source>
        <translation>查看并修改文本的读法</translation>
    </message>
    <message>
        <source>outcomes</source>
        <translation>胜负</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>照原文</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>对调</translation>
    </message>
    <message>
        <source>each line is</source>
        <translation>每一行是</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>一个样例</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::Sidebar</name>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Build a lecture from several scenes</source>
        <translation>用多个场景组成一堂课</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::SliceControl</name>
    <message>
        <source>along</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>One number makes a sequence, and two make a grid</source>
        <translation>选一个数得到数列，选两个得到网格</translation>
    </message>
    <message>
        <source>Move the slice</source>
        <translation>移动切片</translation>
    </message>
    <message>
        <source>Turn the slice</source>
        <translation>转动切片</translation>
    </message>
    <message>
        <source>diagonal</source>
        <translation>对角线</translation>
    </message>
    <message>
        <source>Both numbers rise together</source>
        <translation>两个数同时增加</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::SlideFrame</name>
    <message>
        <source>Slide</source>
        <translation>幻灯片</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::SourceFiles</name>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>重新载入 %1</translation>
    </message>
    <message>
        <source>%1 has changed, and was read again.</source>
        <translation>%1 已更改，已重新读取。</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have edited it here too.</source>
        <translation>磁盘上的 %1 已被修改，而你在这里也编辑过它。</translation>
    </message>
    <message>
        <source>Read the file</source>
        <translation>读取文件</translation>
    </message>
    <message>
        <source>Keep my text</source>
        <translation>保留我的文本</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::SpeakerWindow</name>
    <message>
        <source>Presenter’s view</source>
        <translation>演讲者视图</translation>
    </message>
    <message>
        <source>Reset the clock</source>
        <translation>重新计时</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>The room sees</source>
        <translation>听众看到的</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Speaker’s notes</source>
        <translation>演讲者备注</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>%1, value %2</source>
        <translation>%1，值为 %2</translation>
    </message>
    <message>
        <source>A best move: %1.</source>
        <translation>一种最优走法：%1。</translation>
    </message>
    <message>
        <source>A winning move: %1.</source>
        <translation>必胜的一步：%1。</translation>
    </message>
    <message>
        <source>This is the end of the deck.</source>
        <translation>讲义到此结束。</translation>
    </message>
    <message>
        <source>%1  ·  %2 so far</source>
        <translation>%1  ·  已用时 %2</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::Stage</name>
    <message>
        <source>Each cell is a whole game, searched for its period: first briefly, then deeper.</source>
        <translation>每一格是一整个游戏，对它搜索循环节：先浅后深。</translation>
    </message>
    <message>
        <source>This scene is text alone. F2 edits it, and a position typed here gives it a picture.</source>
        <translation>这个场景只有文字。按 F2 编辑；在这里输入局面，就会显示图示。</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::StateDesk</name>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Change the position as you like</source>
        <translation>随意修改局面</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>Touch what a move changes, to make that move</source>
        <translation>点击一步要改变的地方，就走出这一步</translation>
    </message>
    <message>
        <source>Left to move</source>
        <translation>左方行动</translation>
    </message>
    <message>
        <source>Right to move</source>
        <translation>右方行动</translation>
    </message>
    <message>
        <source>Change the side to move</source>
        <translation>更换行动方</translation>
    </message>
    <message>
        <source>A set holds each number once, and %1 is in it already.</source>
        <translation>集合中每个数只能出现一次，而 %1 已经在里面了。</translation>
    </message>
    <message>
        <source>%1 of the %2 moves change that. Choose one, or touch more.</source>
        <translation>%2 种走法中有 %1 种会改变这里。请选一种，或继续点击。</translation>
    </message>
    <message>
        <source>The first %1 moves</source>
        <translation>前 %1 种走法</translation>
    </message>
    <message>
        <source>Left’s moves: %1</source>
        <translation>左方的走法：%1</translation>
    </message>
    <message>
        <source>Right’s moves: %1</source>
        <translation>右方的走法：%1</translation>
    </message>
    <message>
        <source>There is no move.</source>
        <translation>无法行动。</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>走法：%1</translation>
    </message>
    <message>
        <source>No move changes that. All moves are shown under the picture.</source>
        <translation>没有哪一步会改变这里。所有走法都列在图的下方。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Make each region of the board a part of its own</source>
        <translation>把棋盘的每个区域变成单独的部分</translation>
    </message>
    <message>
        <source>Split the board</source>
        <translation>拆分棋盘</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::StateGraphView</name>
    <message>
        <source>Tidy</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Lay the graph out afresh and fit it to the window</source>
        <translation>重新布局并适应窗口</translation>
    </message>
    <message>
        <source>Click the edge or the vertex that a move changes · or click a move below</source>
        <translation>点击这一步要改变的边或顶点 · 也可点击下方的走法</translation>
    </message>
    <message>
        <source>Click a vertex’s + to grow, or drag it to join · right-click to delete · click a move below to make it</source>
        <translation>点击顶点的 + 长出边，拖动则连边 · 右键可删除 · 点击下方的走法即可走棋</translation>
    </message>
    <message>
        <source>Grow an edge</source>
        <translation>长出一条边</translation>
    </message>
    <message>
        <source>Delete this vertex</source>
        <translation>删除这个顶点</translation>
    </message>
    <message>
        <source>Delete this edge</source>
        <translation>删除这条边</translation>
    </message>
    <message>
        <source>Fit to the window</source>
        <translation>适应窗口</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::StatusLine</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Computed %1 of %2</source>
        <translation>已计算 %1，共 %2</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>计算中…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::StorageDialog</name>
    <message>
        <source>Kept tables</source>
        <translation>已保存的表</translation>
    </message>
    <message>
        <source>A table that takes over two seconds is kept on the disk, and goes on from there after a restart. When the space is full, those used longest ago go first.</source>
        <translation>计算超过两秒的表会保存到磁盘上，重启后接着计算。空间用满时，最久未用的表最先删除。</translation>
    </message>
    <message>
        <source>Megabytes to use at most</source>
        <translation>最多使用（MB）</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Tables take %1 MB of memory now. At rest they are cut back to %2 MB, unless those on show need more.</source>
        <translation>这些表目前占用 %1 MB 内存。空闲时会缩减到 %2 MB，除非正在显示的表需要更多。</translation>
    </message>
    <message>
        <source>%1 MB are in use, in %2</source>
        <translation>已使用 %1 MB，位于 %2</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::StripView</name>
    <message>
        <source>Coins on a strip</source>
        <translation>长条上的硬币</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::ThermographView</name>
    <message>
        <source>Thermograph</source>
        <translation>温度图</translation>
    </message>
    <message>
        <source>cool by</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>The walls are the stops when each move costs t: solid if Left starts, dashed if Right does · drag, or ↑ ↓, to cool</source>
        <translation>两壁是每步收税 t 时的停止值：实线为左方先走，虚线为右方先走 · 拖动或按 ↑ ↓ 来冷却</translation>
    </message>
    <message>
        <source>Cool the game</source>
        <translation>冷却游戏</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::TracePane</name>
    <message>
        <source>Printed, from the chosen position on</source>
        <translation>打印的内容（从所选局面起）</translation>
    </message>
    <message>
        <source>The moves that the script gave</source>
        <translation>脚本给出的走法</translation>
    </message>
    <message>
        <source>Moves given at %1: %2</source>
        <translation>在 %1 处给出的走法：%2</translation>
    </message>
    <message>
        <source>At %1 the script ends the game.</source>
        <translation>脚本在 %1 处结束游戏。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::WebPageExport</name>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Play this position</source>
        <translation>试玩这个局面</translation>
    </message>
    <message>
        <source>Your move:</source>
        <translation>轮到你走：</translation>
    </message>
    <message>
        <source>Choose a winning move:</source>
        <translation>请选出一步必胜走法：</translation>
    </message>
    <message>
        <source>The computer’s move: %1.</source>
        <translation>电脑走的是：%1。</translation>
    </message>
    <message>
        <source>You have won.</source>
        <translation>你赢了。</translation>
    </message>
    <message>
        <source>The computer has won.</source>
        <translation>电脑赢了。</translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation>这一局是平局。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Let the computer start</source>
        <translation>让电脑先走</translation>
    </message>
    <message>
        <source>✓ Correct.</source>
        <translation>✓ 正确。</translation>
    </message>
    <message>
        <source>✗ No. Try again.</source>
        <translation>✗ 不对，再试一次。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>nimscope::ui::Workspace</name>
    <message>
        <source>Go to a position</source>
        <translation>转到某个局面</translation>
    </message>
    <message>
        <source>The script that you typed is kept as the last scene.</source>
        <translation>你输入的脚本已保留为最后一个场景。</translation>
    </message>
    <message>
        <source>This is a new scene, so the one before it stays as it was prepared.</source>
        <translation>这是一个新场景，所以前一个场景仍保持备课时的样子。</translation>
    </message>
    <message>
        <source>What you typed under that name is kept as %1, in the editor’s Scripts menu.</source>
        <translation>你在该名称下输入的内容已保留为 %1，可在编辑器的“脚本”菜单中找到。</translation>
    </message>
    <message>
        <source>Choose an example</source>
        <translation>选择一个样例</translation>
    </message>
</context>
</TS>
