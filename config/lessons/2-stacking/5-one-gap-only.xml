<ninewell-lesson version="1">
  <course>stacking</course>
  <title>One shaft is enough</title>
  <text>
    A gap two rows deep takes a J or an L, but one of three takes only an I. You need that I for
    the shaft. Fill the second gap with the J, leave no hole, and then make the quad.
  </text>
  <board>
    L..OOLLZZ.
    L.JOOLSSZ.
    J.JTTTSSL.
    JJJJTIIIL.
  </board>
  <queue>JI</queue>
  <goal>quad, holes 0</goal>
  <solution>
    das-left cw hard
    cw das-right hard
  </solution>
</ninewell-lesson>
