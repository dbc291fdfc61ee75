<!-- A game for Ninewell. "ninewell-console rules modern" lists every rule. -->
<ninewell-game version="1">
  <name>Foggy lane</name>
  <rules>league</rules>
  <width>6</width>
  <stack>fading</stack>
  <hold>false</hold>
  <gravity>0.1g</gravity>
  <lock_delay>20f</lock_delay>
  <lines>25</lines>
</ninewell-game>
