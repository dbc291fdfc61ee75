<ninewell-lesson version="1">
  <course>spins</course>
  <title>Slide under a roof</title>
  <text>
    A piece can still move after it has landed. Lower it gently, which is called a soft drop,
    slide it under the roof, and only then drop it. Players call this a tuck. It leaves no hole.
  </text>
  <board>
    JJ........
    J......LOO
  </board>
  <queue>L</queue>
  <goal>holes 0</goal>
  <solution>
    left soft left hard
  </solution>
</ninewell-lesson>
