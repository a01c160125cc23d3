<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is google-java-format's job and bugs are Error Prone's. This holds what is left. -->
<module name="Checker">
  <module name="FileLength">
    <property name="max" value="500"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="ModifierOrder"/>
    <module name="NeedBraces"/>
    <module name="OneTopLevelClass"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="MethodLength">
      <property name="max" value="100"/>
    </module>
    <module name="PackageName">
      <property name="format" value="^dev\.jounce(\.(?!util\b|impl\b)[a-z][a-z0-9]*)*$"/>
    </module>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="ParameterName"/>
    <module name="LocalVariableName"/>
    <module name="MissingJavadocType"/>
    <module name="MissingJavadocMethod"/>
  </module>
  <!-- Javadoc is required only in the packages that users call. -->
  <module name="SuppressionSingleFilter">
    <property name="checks" value="MissingJavadoc"/>
    <property name="files" value="^(?!.*main.java.dev.jounce.((raw|shape|scene|ecs|ecs.(?!failure|lane|storage)\w+).)?\w+\.java$)"/>
  </module>
</module>
