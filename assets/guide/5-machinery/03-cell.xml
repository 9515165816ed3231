<puzzle format="1" title="Cell" width="14" height="7"
        intro="A cell fills up under light, the faster the stronger it is. It powers its wire once it is full.">
  <laser id="laser" x="1.5" y="5.3" angle="0" color="red" allow="rotate"/>
  <cell id="it" x="7" y="3.8"/>
  <laser x="4" y="1.3" color="blue" wire="it"/>
  <target x="12" y="1.3"/>
  <solution>
    <rotate piece="laser" angle="344.7"/>
    <wait seconds="2.5"/>
    <rotate piece="laser" angle="0"/>
  </solution>
</puzzle>
