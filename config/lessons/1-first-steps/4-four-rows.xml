<ninewell-lesson version="1">
  <course>first-steps</course>
  <title>Four at once</title>
  <text>
    Rows that clear together earn far more than rows that clear one by one. Four is the most,
    and is called a quad. Only the long I can make one.
  </text>
  <board>
    JJJSSZZOO.
    LLJTSSZZO.
    LOOTTJLLL.
    LOOTJJJLL.
  </board>
  <queue>I</queue>
  <goal>quad</goal>
  <solution>
    cw das-right hard
  </solution>
</ninewell-lesson>
