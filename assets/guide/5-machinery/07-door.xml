<puzzle format="1" title="Door" width="14" height="7"
        intro="A door stops light. It opens while its wire has power.">
  <laser id="laser" x="1.5" y="5.5" angle="0" color="red" allow="rotate"/>
  <switch id="switch" x="5.5" y="4.2"/>
  <laser x="1.5" y="1.5" color="blue"/>
  <door id="it" x="10" y="1.7" angle="270" width="2.6" wire="switch"/>
  <target x="12.5" y="1.5"/>
  <solution>
    <rotate piece="laser" angle="342"/>
    <wait seconds="2"/>
    <rotate piece="laser" angle="0"/>
  </solution>
</puzzle>
