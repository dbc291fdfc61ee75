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
    <blocks>connected</blocks>
    <quality>low</quality>
  </video>
  <text>
    <language>portuguese</language>
  </text>
  <access>
    <palette>tritanopia</palette>
    <patterns>true</patterns>
    <high_contrast>true</high_contrast>
    <reduced_motion>true</reduced_motion>
    <large_text>true</large_text>
  </access>
  <versus>
    <rules>classic</rules>
    <rounds>3</rounds>
    <own_handicap>2</own_handicap>
    <other_handicap>4</other_handicap>
  </versus>
  <player2>
    <das>90</das>
    <arr>10</arr>
    <soft_drop>5</soft_drop>
    <hold>N</hold>
  </player2>
  <game>
    <countdown>off</countdown>
    <show_time>false</show_time>
    <show_pace>false</show_pace>
    <show_keys>false</show_keys>
    <show_finesse>false</show_finesse>
  </game>
  <marathon>
    <start_level>5</start_level>
    <endless>true</endless>
  </marathon>
  <zen>
    <gravity>0</gravity>
    <finesse_drill>true</finesse_drill>
  </zen>
  <classic>
    <start_level>3</start_level>
  </classic>
  <handling>
    <das>117</das>
    <arr>0</arr>
    <drop_guard>100</drop_guard>
    <soft_drop>0</soft_drop>
    <carry_shift>false</carry_shift>
    <carry_soft_drop>false</carry_soft_drop>
  </handling>
  <keys>
    <hard>Space, LeftAlt</hard>
    <half>none</half>
  </keys>
  <pad>
    <dead_zone>25</dead_zone>
    <hard>Up, StickUp</hard>
  </pad>
  <scores>
    <score mode="classic" name="ACE" points="31200" lines="112" time_ms="754000" date="2026-12-25"/>
    <score name="Peça &amp; ф" points="9,330"/>
    <score mode="marathon" endless="true" start_level="5" name="Bo" points="88000"/>
    <score mode="sprint" name="Bo" points="5120" lines="40" time_ms="62345"/>
  </scores>
</ninewell>
