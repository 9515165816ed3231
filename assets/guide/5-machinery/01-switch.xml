<puzzle format="1" title="Switch" width="14" height="7"
        intro="A switch powers its wire while it is lit. A coloured one ignores other colours.">
  <laser id="laser" x="1.5" y="5.3" angle="0" color="red" allow="rotate"/>
  <switch id="it" x="7" y="3.8" color="red"/>
  <laser x="4" y="1.3" color="blue" wire="it"/>
  <target x="12" y="1.3"/>
  <solution>
    <rotate piece="laser" angle="344.7"/>
    <wait seconds="2"/>
    <rotate piece="laser" angle="0"/>
  </solution>
</puzzle>
