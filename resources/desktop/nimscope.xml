<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-nimscope">
    <comment>Nimscope deck</comment>
    <comment xml:lang="zh_CN">Nimscope 讲义</comment>
    <sub-class-of type="application/json"/>
    <icon name="nimscope"/>
    <glob pattern="*.nimscope"/>
  </mime-type>
</mime-info>
