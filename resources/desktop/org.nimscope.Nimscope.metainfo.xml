<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.nimscope.Nimscope</id>
  <name>Nimscope</name>
  <summary>See who wins a combinatorial game, how, and why</summary>
  <summary xml:lang="zh-CN">看清组合游戏谁必胜、怎么胜、为什么</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>Nimscope draws Nim, Wythoff's game, subtraction and octal games, Hackenbush and games of your own, and answers as you edit them.</p>
    <p xml:lang="zh-CN">Nimscope 画出尼姆博弈、威佐夫博弈、取石子与八进制游戏、Hackenbush 以及你自己的游戏，并随编辑即时给出答案。</p>
    <p>It finds the formula behind a table of small cases and prints it as C++. It comes with a course of thirteen lessons for the projector.</p>
    <p xml:lang="zh-CN">它能从小数据的表中找出公式并输出为 C++，还附带十三节可直接放映的课程。</p>
  </description>
  <launchable type="desktop-id">nimscope.desktop</launchable>
  <provides>
    <binary>nimscope</binary>
    <binary>nimscope-cli</binary>
    <mediatype>application/x-nimscope</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
