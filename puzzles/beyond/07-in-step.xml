<!-- Two waves of pulses run opposite ways and meet in three columns, but only two of those fire at the same moment. -->
<puzzle format="1" id="in-step" title="In Step" intro="These lasers take turns. Every target must be lit at the same moment." nudge="Watch before you build. Which four lasers fire together, face to face?" requires="both-faces">
  <repeat count="7" x="7" y="16" step="3,0" delay="-8" interval="1">
    <laser x="0" y="0" angle="270" color="orange" period="4" pulse="1"/>
  </repeat>
  <repeat count="7" x="7" y="2" step="3,0" delay="-8" interval="-1">
    <laser x="0" y="0" angle="90" color="cyan" period="4" pulse="1"/>
  </repeat>
  <target x="2.5" y="13.5" radius="0.8" needs="cyan"/>
  <target x="2.5" y="4.5" radius="0.8" needs="cyan"/>
  <target x="29.5" y="13.5" radius="0.8" needs="orange"/>
  <target x="29.5" y="4.5" radius="0.8" needs="orange"/>
  <tray>
    <mirror id="first" length="2.2" allow="rotate"/>
    <mirror id="second" length="2.2" allow="rotate"/>
  </tray>
  <solution>
    <move piece="first" x="10" y="7"/>
    <rotate piece="first" angle="144.2"/>
    <move piece="second" x="22" y="7"/>
    <rotate piece="second" angle="125.8"/>
  </solution>
</puzzle>
