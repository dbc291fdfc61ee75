<?xml version="1.0" encoding="UTF-8"?>
<!-- Ninewell's settings and scores. The live copy is ~/.config/ninewell/config.xml, and
     "ninewell-console config" prints its path. Edit it freely, even while the game runs:
     changes take effect when the window regains focus. A missing setting has its default. -->
<ninewell version="1">
  <player>
    <name>Zoe</name>                  <!-- as in <name>Sam</name>; your first score asks for it -->
    <elsewhere>Al</elsewhere>         <!-- your name in the matches that you import -->
  </player>
  <sound>
    <music>70</music>                 <!-- 0 to 100 -->
    <effects>80</effects>             <!-- 0 to 100 -->
    <track>rotate</track>             <!-- rotate, chip, dance, orchestral or trance -->
  </sound>
  <video>
    <smooth_fall>true</smooth_fall>   <!-- true or false -->
    <ghost>true</ghost>               <!-- true or false -->
    <preview>true</preview>           <!-- true or false -->
    <blocks>glass</blocks>            <!-- glass, flat, connected, or skin for skin.png here -->
    <scene>automatic</scene>          <!-- automatic, dawn, pines, dunes, tide, harbour, summit,
                                           ember, aurora or orbit -->
    <fullscreen>false</fullscreen>    <!-- true or false -->
    <vsync>true</vsync>               <!-- true or false -->
    <frame_cap>240</frame_cap>        <!-- 30 to 360 frames a second -->
    <quality>automatic</quality>      <!-- automatic, low or high -->
  </video>
  <window>
    <width>0</width>                  <!-- pixels, as last left; 0 lets the game choose -->
    <height>0</height>
  </window>
  <text>
    <language>system</language>       <!-- system, english, portuguese or spanish -->
  </text>
  <access>
    <palette>standard</palette>       <!-- standard, protanopia, deuteranopia or tritanopia -->
    <patterns>false</patterns>        <!-- true or false, like the next three -->
    <high_contrast>false</high_contrast>
    <reduced_motion>false</reduced_motion>
    <large_text>false</large_text>
  </access>
  <game>
    <countdown>normal</countdown>     <!-- normal, short or off -->
    <instant_restart>races</instant_restart> <!-- races, always or never -->
    <show_time>true</show_time>       <!-- true or false, like the next three -->
    <show_pace>true</show_pace>
    <show_keys>true</show_keys>
    <show_finesse>true</show_finesse>
    <keys_everywhere>true</keys_everywhere> <!-- true shows the last two outside races too -->
  </game>
  <classic>
    <start_level>1</start_level>      <!-- 1 to 4 -->
  </classic>
  <marathon>
    <start_level>1</start_level>      <!-- 1 to 15 -->
    <endless>false</endless>          <!-- true or false -->
  </marathon>
  <sprint>
    <lines>40</lines>                 <!-- a length that the game offers, such as 20 or 100 -->
    <rules>modern</rules>             <!-- modern or league -->
  </sprint>
  <dig>
    <rows>18</rows>                   <!-- likewise, such as 10 or 100 -->
  </dig>
  <retro>
    <start_level>0</start_level>      <!-- 0 to 39 -->
  </retro>
  <master>
    <start_level>0</start_level>      <!-- 0 to 900; only a game from 0 is ranked -->
  </master>
  <zen>
    <rules>modern</rules>             <!-- modern or league -->
    <gravity>1</gravity>              <!-- 0 (none) to 20 -->
    <finesse_drill>false</finesse_drill>
  </zen>
  <versus>
    <rules>modern</rules>             <!-- modern, classic, league or custom -->
    <rounds>1</rounds>                <!-- 1 to 7 rounds win a match -->
    <bot_speed>6</bot_speed>          <!-- own, or pieces a second from 0.5 to 6 -->
    <own_handicap>0</own_handicap>    <!-- 0 to 10 rows of garbage to begin on -->
    <other_handicap>0</other_handicap>
  </versus>
  <handling>
    <!-- A time may also be in frames, at 60 a second: 6f is 100 ms. -->
    <das>167</das>                    <!-- 0 to 500 ms before a held key slides the piece -->
    <arr>33</arr>                     <!-- 0 to 250 ms a column; 0 goes straight to the wall -->
    <soft_drop>25</soft_drop>         <!-- 0 to 500 ms a row; 0 is instant -->
    <drop_guard>60</drop_guard>       <!-- 0 to 500 ms in which a second drop is ignored -->
    <carry_shift>true</carry_shift>   <!-- whether held keys go on with the next piece -->
    <carry_soft_drop>true</carry_soft_drop>
    <dcd>0</dcd>                      <!-- 0 to 500 ms that a slide waits after a spawn or rotation -->
    <priority>none</priority>         <!-- none, drop or shift: which goes first when both are instant -->
    <retry_shift>false</retry_shift>  <!-- whether a blocked tap is tried again after a rotation -->
    <irs>false</irs>                  <!-- whether a key that is down rotates or holds a new piece -->
    <ihs>false</ihs>
  </handling>
  <keys>
    <!-- Up to four keys each, named for their places on a US keyboard; or none. -->
    <left>Left</left>
    <right>Right</right>
    <soft>Down</soft>
    <hard>Space</hard>
    <cw>Up, X</cw>
    <ccw>Z</ccw>
    <half>A</half>
    <hold>C, LeftShift, RightShift</hold>
    <pause>Esc, P</pause>
    <restart>R</restart>
    <undo>U, Backspace</undo>
    <redo>Y</redo>
    <hint>H</hint>
    <perfect_clear>G</perfect_clear>
  </keys>
  <pad>
    <!-- A B X Y LB RB LT RT LS RS Back Start, Left Right Up Down, and StickLeft to StickDown. -->
    <dead_zone>40</dead_zone>         <!-- 10 to 90 -->
    <left>Left, StickLeft</left>
    <right>Right, StickRight</right>
    <soft>Down, StickDown</soft>
    <hard>Up</hard>
    <cw>A</cw>
    <ccw>B, X</ccw>
    <half>Y</half>
    <hold>LB, RB</hold>
    <pause>Start</pause>
    <restart>Back</restart>
    <undo>LT</undo>
    <redo>RT</redo>
    <hint>LS</hint>
    <perfect_clear>RS</perfect_clear>
  </pad>
  <player1>
    <!-- The keys of two players at one keyboard. Player 1 has the handling above. -->
    <left>A</left>
    <right>D</right>
    <soft>S</soft>
    <hard>W</hard>
    <cw>G</cw>
    <ccw>F</ccw>
    <half>H</half>
    <hold>T</hold>
  </player1>
  <player2>
    <das>167</das>
    <arr>33</arr>
    <soft_drop>25</soft_drop>
    <left>Left</left>
    <right>Right</right>
    <soft>Down</soft>
    <hard>Up</hard>
    <cw>Period</cw>
    <ccw>Comma</ccw>
    <half>Slash</half>
    <hold>M</hold>
  </player2>
  <scores>
    <!-- The best five of each mode are shown. A score needs only a name and points. -->
    <score mode="classic" name="Zoe" points="165" lines="0" time_ms="4027" date="2026-12-31" replay="20261231-045314-classic-773bd5b2.nwr"/>
  </scores>
</ninewell>
