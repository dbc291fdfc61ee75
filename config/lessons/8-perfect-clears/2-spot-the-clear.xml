<ninewell-lesson version="1">
  <course>perfect-clears</course>
  <title>Count the cells</title>
  <text>
    Count the empty cells below the top of the stack. If they divide by four, a perfect clear
    may be there. Here there are twelve, so three pieces must fill them.
  </text>
  <board>
    LLLI....SS
    LOOI...SST
    JOOI..ZZTT
    JJJI...ZZT
  </board>
  <queue>TOI</queue>
  <goal>perfect-clear</goal>
  <solution>
    cw hard
    right hard
    right hard
  </solution>
</ninewell-lesson>
