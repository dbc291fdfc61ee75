<?xml version="1.0" encoding="UTF-8"?>
<ninewell version="1">
  <sound>
    <music>35</music>                 <!-- 0 to 100 -->
    <effects>90</effects>
    <track>orchestral</track>
  </sound>
  <video>
    <smooth_fall>false</smooth_fall>
    <ghost>false</ghost>
    <preview>false</preview>
    <fullscreen>true</fullscreen>
    <vsync>false</vsync>
    <frame_cap>144</frame_cap>
  </video>
  <classic>
    <start_level>3</start_level>
  </classic>
  <handling>
    <das>117</das>
    <arr>0</arr>
    <drop_guard>100</drop_guard>
  </handling>
  <scores>
    <score mode="classic" name="ACE" points="31200" lines="112" time_ms="754000" date="2026-12-25"/>
    <score name="Peça &amp; ф" points="9,330"/>
  </scores>
</ninewell>
