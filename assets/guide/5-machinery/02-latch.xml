<puzzle format="1" title="Latch" width="14" height="7"
        intro="A switch with a padlock stays on for good, once it has been lit for a moment.">
  <laser id="laser" x="1.5" y="5.3" angle="0" color="red" allow="rotate"/>
  <switch id="it" x="7" y="3.8" latch="true"/>
  <laser x="4" y="1.3" color="blue" wire="it"/>
  <target x="12" y="1.3"/>
  <solution>
    <rotate piece="laser" angle="344.7"/>
    <wait seconds="1"/>
    <rotate piece="laser" angle="0"/>
  </solution>
</puzzle>
