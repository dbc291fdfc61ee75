<ninewell-lesson version="1">
  <course>perfect-clears</course>
  <title>Clear on the way</title>
  <text>
    The four rows need not clear together. When a row in the middle goes, the rows around it
    join. A piece can then fill cells that were apart.
  </text>
  <board>
    LLLI....SS
    LOOI...SST
    JOOI..ZZTT
    JJJI...ZZT
  </board>
  <queue>OJT</queue>
  <goal>perfect-clear</goal>
  <solution>
    hard
    right hard
    half right right hard
  </solution>
</ninewell-lesson>
