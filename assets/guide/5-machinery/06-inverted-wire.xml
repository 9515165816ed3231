<puzzle format="1" title="Crossed wire" width="14" height="7"
        intro="A wire with a red sign works the other way round: there is power while its sensor is off.">
  <laser id="laser" x="1.5" y="5.5" angle="0" color="red" allow="rotate"/>
  <switch id="switch" x="5.5" y="4.2"/>
  <laser x="1.5" y="1.5" color="blue"/>
  <door id="it" x="10" y="1.7" angle="270" width="2.6" wire="switch" invert="true"/>
  <target x="12.5" y="1.5"/>
  <solution>
    <rotate piece="laser" angle="342"/>
  </solution>
</puzzle>
