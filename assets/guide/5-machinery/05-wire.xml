<puzzle format="1" title="Wire" width="14" height="7"
        intro="A wire glows while its sensor is on. What has several wires needs all of them on together.">
  <laser id="laser" x="1.5" y="5.8" angle="8" color="red" allow="rotate"/>
  <laser x="1.5" y="4" color="green"/>
  <switch id="upper" x="8" y="5.8"/>
  <switch id="lower" x="5" y="4"/>
  <laser id="it" x="8" y="1.3" color="blue" wire="upper lower"/>
  <target x="12.3" y="1.3"/>
  <solution>
    <rotate piece="laser" angle="0"/>
  </solution>
</puzzle>
