<puzzle format="1" title="Leaky cell" width="14" height="7"
        intro="Some cells drain in the dark. They stay on until they are empty.">
  <laser id="laser" x="1.5" y="5.3" angle="0" color="red" allow="rotate"/>
  <cell id="it" x="7" y="3.8" seconds="1.5" drain="3"/>
  <laser x="4" y="1.3" color="blue" wire="it"/>
  <target x="12" y="1.3"/>
  <solution>
    <rotate piece="laser" angle="344.7"/>
    <wait seconds="1.5"/>
    <rotate piece="laser" angle="0"/>
    <wait seconds="2"/>
  </solution>
</puzzle>
