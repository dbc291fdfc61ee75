<?xml version="1.0" encoding="UTF-8"?>
<!-- Ninewell's settings and scores. The live copy is ~/.config/ninewell/config.xml, and
     "ninewell-console config" prints its path. Edit it freely, even while the game runs:
     changes take effect when the window regains focus. A missing setting has its default. -->
<ninewell version="1">
  <sound>
    <music>70</music>                 <!-- 0 to 100 -->
    <effects>80</effects>             <!-- 0 to 100 -->
    <track>rotate</track>             <!-- rotate, chip, dance, orchestral or trance -->
  </sound>
  <video>
    <smooth_fall>true</smooth_fall>   <!-- true or false -->
    <ghost>true</ghost>               <!-- true or false -->
    <preview>true</preview>           <!-- true or false -->
    <fullscreen>false</fullscreen>    <!-- true or false -->
    <vsync>true</vsync>               <!-- true or false -->
    <frame_cap>240</frame_cap>        <!-- 30 to 360 frames a second -->
  </video>
  <classic>
    <start_level>1</start_level>      <!-- 1 to 4 -->
  </classic>
  <handling>
    <das>167</das>                    <!-- 0 to 500 ms before a held key slides the piece -->
    <arr>33</arr>                     <!-- 0 to 250 ms a column; 0 goes straight to the wall -->
    <drop_guard>60</drop_guard>       <!-- 0 to 500 ms in which a second drop is ignored -->
  </handling>
  <scores>
    <!-- The best five are shown. A score needs only a name and points. -->
  </scores>
</ninewell>
